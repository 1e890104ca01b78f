/* From the download to each student's files. A folder or an archive is first read as a flat list
 * of names. What is unpacked lies under a number, so no entry's own name is used as a path here. */
#include "grade/grade.h"
#include "platform/console.h"

#include <ctype.h>

#ifdef NQ_WITH_ARCHIVES
#include <archive.h>
#include <archive_entry.h>
#include <dlfcn.h>
#include <locale.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif
#endif

enum { DEEPEST_FOLDER = 32, DEEPEST_ARCHIVE = 3, MOST_FILES = 2000, CLASS_OVER_STUDENT = 16 };
enum { MOST_BYTES = 256 * MEGABYTE, SHORTEST_ID = 5 };

static const char UNREADABLE[] = N_("cannot read it: %s");

/* ---- Names ----------------------------------------------------------------------------------- */

/* What editors, builds and the Mac leave about. */
static bool is_litter(const char *name)
{
    for (size_t length; *name; name += length + (name[length] == '/'))
        if (length = strcspn(name, "/"),
            is_among(worded("%.*s", (int)length, name).text,
                     ".* __MACOSX __pycache__ node_modules venv site-packages CMakeFiles "
                     "cmake-build-* ipch Thumbs.db desktop.ini"))
            return true;
    return false;
}

static bool is_archive(const char *name)
{
    return is_among(path_ending(name), ".zip .7z .rar .tar .tgz .gz .bz2 .xz .zst");
}

typedef struct owner {
    short_text name, id;
    const char *rest; /* of the path, after a course site's part; NULL if it has none */
    bool is_canvas;
} owner;

static size_t digits_at(const char *text)
{
    return strspn(text, "0123456789");
}

/* NAME_ID_assignsubmission_KIND, and then a folder or _FILE. The default group has no ID. */
static bool is_moodle(const char *path, const char *end, owner *found)
{
    static const char SIGN[] = "_assignsubmission_";
    const char *sign = strstr(path, SIGN), *id = sign;
    if (!sign || sign >= end)
        return false;
    while (id > path && isdigit((unsigned char)id[-1]))
        id--;
    const bool has_id = id > path && id[-1] == '_';
    const char *rest = sign + strlen(SIGN);
    rest += strcspn(rest, "_/");
    *found = (owner){worded("%.*s", (int)((has_id ? id - 1 : sign) - path), path),
                     worded("%.*s", has_id ? (int)(sign - id) : 0, id), rest + strspn(rest, "_/"),
                     false};
    return true;
}

/* name_[LATE_]ID_FILEID_FILE, or ..._ID_text.html or link.html. With no name, ID is anon_XXXXX. */
static bool is_canvas(const char *path, const char *end, owner *found)
{
    const char *name_end = NULL;
    for (const char *id = path; id < end; id += strcspn(id, "_/") + 1) {
        if (starts(id, "LATE_")) {
            name_end = id;
            continue;
        }
        name_end = name_end ? name_end : id;
        const size_t length = starts(id, "anon_") ? 5 + strcspn(id + 5, "_/")
                              : name_end > path   ? digits_at(id)
                                                  : 0;
        const char *file = id + length + (id[length] == '_');
        const size_t number = digits_at(file);
        if (length > 1 && id[length] == '_' &&
            ((number > 1 && file[number] == '_') || is_among(file, "text.html link.html"))) {
            *found = (owner){worded("%.*s", (int)(name_end - path) - (name_end > path), path),
                             worded("%.*s", (int)length, id), file + number + (number > 0), true};
            return true;
        }
        name_end = NULL;
        for (const char *at = id; at < end && *at != '_'; at++)
            if ((unsigned char)*at < 128 && !islower(*at) && !isdigit(*at))
                return false;
    }
    return false;
}

/* By the path's first part. Where no site named it, the ID is the longest run of digits, with any
 * capitals before it, and the name is the rest. */
static owner owner_of(const char *path)
{
    static const char GAPS[] = " -_+.";
    const char *end = path + strcspn(path, "/");
    owner found = {0};
    if (is_moodle(path, end, &found) || is_canvas(path, end, &found))
        return found;
    if (!*end && path_ending(path) > path)
        end = path_ending(path);
    if (end - path > 4 && starts(end - 4, ".tar"))
        end -= 4;
    const char *id = end, *after = end;
    for (const char *at = path; at < end; at++)
        if (digits_at(at) >= SHORTEST_ID && digits_at(at) > (size_t)(after - id))
            after = (id = at) + digits_at(at);
    while (id < after && id > path && isupper((unsigned char)id[-1]))
        id--;
    found.id = worded("%.*s", (int)(after - id), id);
    while (id > path && strchr(GAPS, id[-1]))
        id--;
    while (after < end && strchr(GAPS, *after))
        after++;
    found.name = worded("%.*s%s%.*s", (int)(id - path), path, id > path && after < end ? " " : "",
                        (int)(end - after), after);
    return found;
}

/* ---- Reading folders and archives ------------------------------------------------------------ */

typedef struct listing {
    homework *set;
    submission *into;           /* which gets the files, and any doubt */
    const char *folder, *above; /* being read; and what its entries' names begin with */
    uint64_t bytes;
    bool is_class;
} listing;

static bool refuse(const listing *list, const char *obstacle, const char *cause)
{
    return mark_obstacle(&list->into->doubt, obstacle, cause);
}

static handed_file *add_file(submission *into, const char *name, const char *path, uint64_t size)
{
    into->files = lengthened(into->files, into->file_count, sizeof *into->files);
    into->files[into->file_count] =
        (handed_file){.name = new_text("%s", name), .path = path, .size = size};
    return &into->files[into->file_count++];
}

/* A zip from a Chinese Windows does not say that its names are in GBK, and they are too short for
 * that to be recognised. The name is to be freed, as there may be any amount of litter. */
static char *entry_name(const listing *list, const char *raw)
{
    const char *encoding = list->set->wanted->wording.encoding;
    file_text name = text_copy(raw), whole = text_copy(list->above);
    text_decode(&name, encoding ? encoding : "GB18030");
    text_replace(&name, "\\", "/");
    const char *start = name.bytes;
    while (starts(start, "./"))
        start += 2;
    if (*start == '/' || (*start && starts(start + 1, ":/")) || starts(start, "../") ||
        strstr(start, "/../"))
        refuse(list, N_("refused, as it has a path that leaves it: %s"), start);
    text_append(&whole, start, strlen(start));
    free(name.bytes);
    return whole.bytes;
}

static bool has_room(listing *list, const char *name, uint64_t size)
{
    size_t depth = 0;
    for (const char *at = name; (at = strchr(at, '/')); at++) {
        depth++;
        list->is_class |= owner_of(at + 1).rest != NULL;
    }
    list->is_class |= owner_of(name).rest != NULL;
    const unsigned scale = list->is_class ? CLASS_OVER_STUDENT : 1;
    list->bytes += size < UINT32_MAX ? size : UINT64_C(1) << 33;
    if (depth > DEEPEST_FOLDER)
        return refuse(list, N_("refused, as its folders are over 32 deep"), "");
    if (list->bytes > (uint64_t)scale * MOST_BYTES)
        return refuse(list, N_("refused, as it holds more than %s MiB"),
                      worded("%u", scale * (MOST_BYTES / MEGABYTE)).text);
    if (list->into->file_count >= (size_t)scale * MOST_FILES)
        return refuse(list, N_("refused, as it holds more than %s files"),
                      worded("%u", scale * MOST_FILES).text);
    return !list->into->doubt.obstacle && !console_stop_status();
}

/* A link is passed over, as it could lead to the teacher's files. */
static void read_entry(const char *raw, void *context)
{
    listing *list = context;
    char *name = entry_name(list, raw);
    const char *path =
        is_litter(name) || list->into->doubt.obstacle ? "" : path_in(list->folder, raw);
    uint64_t size = 0;
    const path_kind kind = path_kind_of(path, &size);
    if (kind == PATH_FILE && has_room(list, name, 0)) {
        add_file(list->into, name, path, size);
    } else if (kind == PATH_FOLDER && has_room(list, name, 0)) {
        listing inner = {list->set, list->into, path, new_text("%s/", name), 0, list->is_class};
        add_file(list->into, inner.above, NULL, 0); /* so that an empty one has its row */
        if (!folder_list(path, read_entry, &inner))
            refuse(list, UNREADABLE, strerror(errno));
        list->is_class = inner.is_class;
    }
    free(name);
}

#ifdef NQ_WITH_ARCHIVES
/* Linking libarchive, with all that it needs, would double the start-up of every command. */
static void *library;
#define CALL(function) ((__typeof__(&(function)))dlsym(library, #function))

/* An entry may be larger than it says, or not say. */
static bool unpack_entry(listing *list, struct archive *archive, const char *name, uint64_t stated)
{
    const char *path = path_in(list->set->scratch, new_text("%zu.in", list->set->unpacked++));
    FILE *copy = console_open(path, "wb");
    char block[1 << 14];
    uint64_t size = 0;
    la_ssize_t length = 0;
    while (copy && (length = CALL(archive_read_data)(archive, block, sizeof block)) > 0 &&
           ((size += (uint64_t)length) <= stated || has_room(list, "", (uint64_t)length)) &&
           fwrite(block, (size_t)length, 1, copy)) {
    }
    const bool failed = !copy || ferror(copy);
    if ((copy && fclose(copy) != 0) || failed)
        return refuse(list, MACHINE_FAILED, strerror(errno));
    add_file(list->into, name, path, size);
    return length == 0;
}

static bool read_member(listing *list, struct archive *archive, struct archive_entry *entry)
{
    const char *raw = CALL(archive_entry_pathname)(entry);
    char *name = entry_name(list, raw ? raw : "?");
    const uint64_t size = (uint64_t)CALL(archive_entry_size)(entry);
    /* Only a zip's entries are passed over at no cost. */
    const bool is_free = is_litter(name) && (CALL(archive_format)(archive) &
                                             ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
    bool is_read = has_room(list, name, is_free ? 0 : size);
    if (is_read && *name && !is_litter(name)) {
        if (CALL(archive_entry_filetype)(entry) == AE_IFREG &&
            (size <= LARGEST_FILE || is_archive(name)))
            is_read = unpack_entry(list, archive, name, size);
        else if (CALL(archive_entry_filetype)(entry) == AE_IFREG || name[strlen(name) - 1] == '/')
            add_file(list->into, name, NULL, size);
    }
    free(name);
    return is_read;
}

static void read_archive(listing *list, const char *path)
{
    static const char *const KINDS[] = {"format_zip",   "format_7zip", "format_rar",
                                        "format_rar5",  "format_tar",  "filter_gzip",
                                        "filter_bzip2", "filter_xz",   "filter_zstd"};
    if (!library && !(library = dlopen(NQ_WITH_ARCHIVES, RTLD_NOW))) {
        refuse(list, N_("cannot unpack it: %s"), dlerror());
        return;
    }
    /* libarchive gives the names whose encoding it knows in the locale's, or not at all. */
    const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0), usual = uselocale(utf8);
    struct archive *archive = needed(CALL(archive_read_new)());
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        ((int (*)(struct archive *))dlsym(
            library, worded("archive_read_support_%s", KINDS[i]).text))(archive);
    int status = CALL(archive_read_open_filename)(archive, path, 1 << 16);
    for (struct archive_entry *entry; status == ARCHIVE_OK || status == ARCHIVE_WARN;)
        if (status = CALL(archive_read_next_header)(archive, &entry),
            (status == ARCHIVE_OK || status == ARCHIVE_WARN) && !read_member(list, archive, entry))
            status = ARCHIVE_FATAL;
    if (status != ARCHIVE_EOF)
        refuse(list, N_("cannot unpack it: %s"),
               CALL(archive_error_string)(archive) ? CALL(archive_error_string)(archive)
                                                   : strerror(EIO));
    CALL(archive_read_free)(archive);
    uselocale(usual);
    if (utf8)
        freelocale(utf8);
}
#else
static void read_archive(listing *list, const char *path)
{
    (void)path;
    refuse(list, N_("this build of nqueens reads no archives: unpack it, and mark the folder"), "");
}
#endif

/* A student's archives become folders, beside whatever else was handed in. */
static void open_archives(homework *set, submission *student)
{
    listing list = {.set = set, .into = student};
    for (size_t i = 0, depth = 0, depth_end = 0;
         i < student->file_count && !student->doubt.obstacle; i++) {
        if (i == depth_end)
            depth++, depth_end = student->file_count;
        const handed_file file = student->files[i];
        if (!is_archive(file.name) || !file.path)
            continue;
        list.above = new_text("%s.d/", file.name);
        if (depth > DEEPEST_ARCHIVE)
            refuse(&list, N_("refused, as its archives are over 3 deep"), "");
        else
            read_archive(&list, file.path);
    }
}

/* ---- Students -------------------------------------------------------------------------------- */

/* Files that name the same student, among the rows from `first` on, make one submission. After a
 * number, one name may go on, as in "20301-Ann report"; but a number alone may be a date. */
static submission *row_for(homework *set, size_t first, const owner *who, const char *file)
{
    for (size_t i = set->student_count; i-- > first;) {
        const char *name = set->students[i].name.text;
        const size_t own = strlen(who->name.text), held = strlen(name);
        if (strcmp(set->students[i].id.text, who->id.text) == 0 && (*who->id.text || own == held) &&
            strncmp(name, who->name.text, own < held ? own : held) == 0) {
            set->students[i].name = own < held ? who->name : set->students[i].name;
            return &set->students[i];
        }
    }
    set->students = lengthened(set->students, set->student_count, sizeof *set->students);
    submission *student = &set->students[set->student_count++];
    *student = (submission){.file = file, .name = who->name, .id = who->id};
    return student;
}

/* Canvas numbers a file that is handed in again, as in queens-1.h, which nothing includes so. */
static void hand_in(submission *student, const owner *who, const char *name,
                    const handed_file *file)
{
    handed_file *added = add_file(student, who->rest ? who->rest : name, file->path, file->size);
    const char *ending = path_ending(added->name), *dash = strrchr(added->name, '-');
    if (who->is_canvas && dash && dash > added->name && ending - dash == 2 && digits_at(dash + 1))
        added->name = new_text("%.*s%s", (int)(dash - added->name), added->name, ending);
    added->is_executable = file->is_executable;
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const handed_file *)a)->name, ((const handed_file *)b)->name);
}

/* The length of the folders that only wrap all the rest, and are no student's own. */
static size_t wrapper_length(const submission *all)
{
    const char *last = all->files[all->file_count - 1].name;
    size_t skipped = 0;
    for (const char *slash; (slash = strchr(last + skipped, '/')) && slash[1];) {
        const size_t length = (size_t)(slash + 1 - last);
        const owner outer = owner_of(last + skipped), inner = owner_of(last + length);
        for (const handed_file *file = all->files; file->name; file++)
            if (strlen(file->name) > skipped && strncmp(file->name, last, length) != 0)
                return skipped;
        if (outer.rest ||
            (*outer.id.text && (!*inner.id.text || !strcmp(inner.id.text, outer.id.text))))
            break;
        skipped = length;
    }
    return skipped;
}

/* False if they are one student's after all. */
static bool share_among_class(homework *set, const submission *all)
{
    const size_t skipped = wrapper_length(all), first = set->student_count;
    size_t named = 0, others = 0;
    for (const handed_file *file = all->files; file->name; file++)
        if (strlen(file->name) > skipped)
            ++*(owner_of(file->name + skipped).rest ? &named : &others);
    if (!set->is_class && named <= others)
        return false;
    for (const handed_file *file = all->files; file->name; file++) {
        if (strlen(file->name) <= skipped)
            continue;
        const owner who = owner_of(file->name + skipped);
        const int length = (int)(skipped + strcspn(file->name + skipped, "/"));
        submission *student =
            row_for(set, first, &who, new_text("%s/%.*s", all->file, length, file->name));
        student->is_in_class = true;
        hand_in(student, &who, file->name + skipped, file);
    }
    return true;
}

static void read_operand(homework *set, char *path)
{
    for (size_t length = strlen(path); length > 1 && strchr(PATH_SEPARATORS, path[length - 1]);)
        path[--length] = '\0';
    const char *real = path_resolve(path);
    uint64_t size = 0;
    const path_kind kind = real ? path_kind_of(real, &size) : PATH_ABSENT;
    const bool is_lone = kind == PATH_FILE && !is_archive(path);
    submission all = {.file = path};
    listing list = {set, &all, real, "", 0, set->is_class};
    if (is_lone)
        add_file(&all, path_name(path), real, size)->is_executable = program_find(real);
    else if (kind == PATH_FILE)
        read_archive(&list, real);
    else if (kind != PATH_FOLDER || !folder_list(real, read_entry, &list))
        refuse(&list, UNREADABLE, strerror(kind == PATH_OTHER ? EINVAL : errno));
    if (kind != PATH_ABSENT)
        list_add(&set->private_folders, kind == PATH_FOLDER ? real : path_folder(real));
    if (all.files)
        qsort(all.files, all.file_count, sizeof *all.files, by_name);
    if (!is_lone && !all.doubt.obstacle && all.files && share_among_class(set, &all))
        return;
    const owner who = owner_of(path_name(path));
    submission *student = row_for(set, who.rest ? 0 : set->student_count, &who, path);
    student->is_in_class = who.rest != NULL;
    if (all.doubt.obstacle)
        student->doubt = all.doubt;
    for (const handed_file *file = all.files; file && file->name; file++)
        hand_in(student, is_lone ? &who : &(owner){0}, file->name, file);
}

void find_submissions(homework *set, const char *const *paths, size_t count)
{
    for (size_t i = 0; i < count; i++)
        read_operand(set, new_text("%s", paths[i]));
    set->common_length = SIZE_MAX;
    for (const submission *student = set->students; student->file; student++)
        if (path_shared(set->students->file, student->file) < set->common_length)
            set->common_length = path_shared(set->students->file, student->file);
    for (submission *student = set->students; student->file; student++) {
        open_archives(set, student);
        if (student->is_in_class)
            continue;
        /* In class/ann/main.c, it is the part that differs that names her. */
        const owner who = owner_of(replaced(student->file + set->common_length, "\\", "/"));
        student->name = who.name;
        student->id = who.id;
    }
}
