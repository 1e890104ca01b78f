/* The marks in words: a table for the terminal or a spreadsheet, JSON, and a note a student. */
#include "base/utf8.h"
#include "grade/grade.h"
#include "platform/console.h"
#include "words/bugs.h"

#include <strings.h>

#define GREEN "\033[32m"
#define YELLOW "\033[33m"
#define RED "\033[31m"

static const struct {
    const char *key;         /* in JSON */
    const char *name, *sign; /* the sign fits a narrow column */
    const char *color;
} WORDS[OUTCOMES] = {[OUTCOME_RIGHT] = {"right", N_("right"), N_("ok"), GREEN},
                     [OUTCOME_UNCHECKED] = {"unchecked", N_("cannot tell"), "?", YELLOW},
                     [OUTCOME_WRONG] = {"wrong", N_("wrong"), N_("X"), RED},
                     [OUTCOME_NOT_BUILT] = {"not_built", N_("not_built"), "-", RED},
                     [OUTCOME_CRASHED] = {"crashed", N_("crashed"), N_("crash"), RED},
                     [OUTCOME_TIMED_OUT] = {"timed_out", N_("timed_out"), N_("time"), RED},
                     [OUTCOME_FLOODED] = {"flooded", N_("flooded"), N_("flood"), RED}};

/* ---- Sentences ------------------------------------------------------------------------------- */

static const char *safe(const char *text)
{
    return new_text("%s", printable(text).text);
}

/* The first line of a program's or a compiler's text, made safe. */
static const char *quoted_line(const char *text)
{
    enum { LONGEST = 200 };
    size_t length = strcspn(text, "\n");
    const bool is_cut = length > LONGEST;
    if (is_cut)
        for (length = LONGEST; length && (text[length] & 0xC0) == 0x80;)
            length--;
    return safe(replaced(new_text("%.*s%s", (int)length, text, is_cut ? "..." : ""), "\t", " "));
}

static const char *semicolon(void)
{
    return language_get() == LANGUAGE_CHINESE ? "；" : "; ";
}

/* The cause, and perhaps a semicolon and what to look at. */
static const char *end_text(const homework *set, const mark *result)
{
    const int32_t code = result->process.code;
    switch (result->outcome == OUTCOME_FLOODED ? PROCESS_FLOODED : result->process.end) {
    case PROCESS_BAD_MEMORY:
        return _(
            "bad memory access; look for an index outside its array, or recursion that never ends");
    case PROCESS_BAD_DIVISION:
        return _("division by zero");
    case PROCESS_ABORTED:
        return _(
            "aborted; look for a failed assertion, an exception that is not caught, or a write outside an array");
    case PROCESS_OVER_MEMORY:
        return _("it took over 1 GB of memory; look for a list that grows without end");
    case PROCESS_OVER_TASKS:
        return new_text(_("it started over %d processes and threads"), MOST_TASKS);
    case PROCESS_OVER_DISK:
        return new_text(_("it wrote over %d MB of files"), MOST_DISK / MEGABYTE);
    case PROCESS_FLOODED:
        return _(
            "far too much output; look for printing in a loop that never ends, or boards that are not tested");
    case PROCESS_TIMED_OUT:
        return result->outcome == OUTCOME_NOT_BUILT
                   ? new_text(_("still running after %s"),
                              duration_text(result->process.seconds).text)
                   : new_text(
                         _("still running after %g s; look for a loop that never ends, a wait for more input, or a search that tests only full boards"),
                         set->seconds);
    case PROCESS_KILLED:
        return code < 0 ? new_text(_("ended by exception 0x%X"), (unsigned)code)
                        : new_text(_("ended by signal %d"), code);
    default:
        return new_text(_("exit status %d"), code);
    }
}

static const char *fault_line(const homework *set, const nq_fault *fault)
{
    return new_text("%s", placed_fault_text(fault, &set->wanted->wording).text);
}

const char *mark_text(const homework *set, const mark *result, bool advice)
{
    const int32_t code = result->process.code;
    if (result->obstacle)
        return new_text(_(result->obstacle), result->cause);
    if (result->outcome == OUTCOME_RIGHT)
        return code ? new_text(_("exit status %d, which costs no marks"), code) : "";
    if (result->outcome <= OUTCOME_WRONG)
        return fault_line(set,
                          result->outcome == OUTCOME_WRONG ? result->faults : &result->refusal);
    if (result->process.end == PROCESS_EXITED && result->complaint)
        return quoted_line(result->cause);
    const char *sentence = end_text(set, result), *rest = strstr(sentence, semicolon());
    return rest && !advice ? new_text("%.*s", (int)(rest - sentence), sentence) : sentence;
}

static bool fail_alike(const mark *a, const mark *b)
{
    return a->outcome == b->outcome && a->obstacle == b->obstacle &&
           a->refusal.reason == b->refusal.reason && a->faults->reason == b->faults->reason &&
           (a->outcome != OUTCOME_CRASHED || a->process.end == b->process.end);
}

static void add_part(const char **text, const char *between, const char *part)
{
    *text = new_text("%s%s%s", *text, **text ? between : "", part);
}

/* Why each size fails: the bug if we know it, and each other kind of failure once. */
static const char *finding_text(const homework *set, const submission *student, bool advice)
{
    const mark *runs = student->runs;
    if (!student->has_run || student->doubt.obstacle || student->verdict->outcome == OUTCOME_RIGHT)
        return mark_text(set, student->verdict, advice);
    const nq_diagnosis *diagnosis = &student->diagnosis;
    const char *finding = diagnosis->bug ? new_text("%s", diagnosis_summary(diagnosis).text) : "";
    bool is_told[MOST_SIZES] = {false};
    for (uint32_t place = 0; place < set->sizes; place++) {
        if (is_told[place] || runs[place].outcome == OUTCOME_RIGHT ||
            (runs[place].outcome == OUTCOME_WRONG && diagnosis->bug))
            continue;
        const char *why = mark_text(set, &runs[place], advice), *others = "";
        add_part(&finding, semicolon(), new_text(_("N = %u: %s"), set->first_size + place, why));
        for (uint32_t later = place + 1; later < set->sizes; later++)
            if (fail_alike(&runs[place], &runs[later])) {
                is_told[later] = true;
                add_part(&others, ", ", new_text("%u", set->first_size + later));
            }
        if (*others)
            add_part(&finding, semicolon(), new_text(_("likewise N = %s"), others));
    }
    if (diagnosis->candidates && !diagnosis->bug)
        add_part(&finding, semicolon(), diagnosis_summary(diagnosis).text);
    return finding;
}

static const char *student_text(const submission *student)
{
    const char *name = student->name.text, *id = student->id.text;
    return safe(student->is_in_class ? new_text("%s%s%s", id, *id && *name ? " " : "", name)
                                     : student->file);
}

/* ---- The table ------------------------------------------------------------------------------- */

/* Both ends of a long name tell it from others. */
static const char *shortened(const char *name)
{
    enum { WIDEST = 36, KEPT = 16 };
    if (text_width(name) <= WIDEST)
        return name;
    const char *head = name, *tail = name;
    for (uint32_t character; text_width(tail) > KEPT; tail += utf8_decode(tail, &character))
        if (text_width(name) - text_width(tail) <= KEPT)
            head = tail;
    return new_text("%.*s...%s", (int)(head - name), name, tail);
}

/* The heading, and a row for each student: `in_full` for a spreadsheet, or else for a terminal. */
static text_list *table_of(const homework *set, bool in_full)
{
    text_list *rows = kept((set->student_count + 2) * sizeof *rows), *row = rows;
    list_add(row, !in_full && set->students->is_in_class ? _("student") : _("file"));
    for (uint32_t place = 0; place < set->sizes; place++)
        list_add(row, new_text(in_full || !place ? "N=%u" : "%u", set->first_size + place));
    list_add(row, _("verdict"), _("diagnosis"), _("name"), _("id"), _("score"));
    for (const submission *student = set->students; student->file; student++) {
        list_add(++row, in_full ? safe(student->file) : shortened(student_text(student)));
        for (const mark *run = student->runs; run < student->runs + set->sizes; run++)
            list_add(row, _(in_full ? WORDS[run->outcome].name : WORDS[run->outcome].sign));
        list_add(row, _(WORDS[student->verdict->outcome].name), finding_text(set, student, in_full),
                 safe(student->name.text), safe(student->id.text), student->score);
    }
    return rows;
}

/* It ends with the diagnosis, which goes under its row if the terminal would break it. */
void print_table(const homework *set, bool colored)
{
    const text_list *rows = table_of(set, false);
    const uint32_t last = set->sizes + 2;
    int widths[MOST_SIZES + 2] = {0};
    for (const text_list *row = rows; row->count; row++)
        for (uint32_t column = 0; column < last; column++)
            if (text_width(row->items[column]) > widths[column])
                widths[column] = text_width(row->items[column]);
    for (size_t row = 0; rows[row].count; row++) {
        const submission *tinted = colored && row ? &set->students[row - 1] : NULL;
        const char **cells = rows[row].items;
        int gap = 0, used = 0;
        for (uint32_t column = 0; column < last; column++) {
            const mark *result = !tinted || !column     ? NULL
                                 : column <= set->sizes ? &tinted->runs[column - 1]
                                                        : tinted->verdict;
            printf("%*s%s%s%s", gap, "", result ? WORDS[result->outcome].color : "", cells[column],
                   result ? "\033[0m" : "");
            gap = widths[column] + 2 - text_width(cells[column]);
            used += widths[column] + 2;
        }
        if (*cells[last] && used + text_width(cells[last]) >= console_columns())
            printf("\n    %s\n", cells[last]);
        else
            printf("%*s%s\n", *cells[last] ? gap : 0, "", cells[last]);
    }
}

static bool starts_formula(const char *text)
{
    static const char *const signs[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    text += strspn(text, " \"");
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (starts(text, signs[i]))
            return true;
    return false;
}

/* An apostrophe keeps a spreadsheet from running a cell as a formula. Where the list separator is
 * a semicolon, a cell starts after each of those too. */
static void print_csv_cell(const char *text, const char *after)
{
    const char *quote = strpbrk(text, ",;\"") || starts_formula(text) ? "\"" : "";
    fputs(quote, stdout);
    for (const char *at = text; *at; at++) {
        if ((at == text || at[-1] == ';') && starts_formula(at))
            putchar('\'');
        if (*at == '"')
            putchar('"');
        putchar(*at);
    }
    printf("%s%s", quote, after);
}

void print_csv(const homework *set)
{
    fputs("\xEF\xBB\xBF", stdout); /* without which Excel would not read it as UTF-8 */
    for (const text_list *row = table_of(set, true); row->count; row++)
        for (const char **cell = row->items; *cell; cell++)
            print_csv_cell(*cell, cell[1] ? "," : "\r\n");
}

/* ---- JSON ------------------------------------------------------------------------------------ */

static void write_run(json_writer *json, const homework *set, const mark *result, uint32_t size)
{
    const fault_context *wording = &set->wanted->wording;
    json_open(json, NULL, "{");
    json_number(json, "size", size);
    json_text(json, "verdict", WORDS[result->outcome].key);
    json_text(json, "message", mark_text(set, result, true));
    json_decimal(json, "seconds", result->process.seconds);
    json_literal(json, "exit_status",
                 result->process.end == PROCESS_EXITED ? worded("%d", result->process.code).text
                                                       : "null");
    json_count(json, "boards", result->verdict.boards);
    json_open(json, "faults", "[");
    for (size_t i = 0; i < result->fault_count; i++)
        json_fault(json, NULL, &result->faults[i], wording);
    json_close(json, "]");
    if (result->refusal.reason)
        json_fault(json, "error", &result->refusal, wording);
    json_close(json, "}");
}

void write_json(const homework *set, const submission *student, json_writer json)
{
    json_open(&json, NULL, "{");
    json_text(&json, "file", printable(student->file).text);
    json_text(&json, "verdict", WORDS[student->verdict->outcome].key);
    json_text(&json, "name", printable(student->name.text).text);
    json_text(&json, "id", printable(student->id.text).text);
    json_literal(&json, "score", *student->score ? student->score : "null");
    json_text(&json, "message", finding_text(set, student, true));
    diagnosis_json(&student->diagnosis, &json);
    json_open(&json, "runs", "[");
    for (uint32_t place = 0; student->has_run && place < set->sizes; place++)
        write_run(&json, set, &student->runs[place], set->first_size + place);
    json_close(&json, "]");
    json_close(&json, "}");
}

/* ---- Notes ----------------------------------------------------------------------------------- */

text_list note_paths(const homework *set, const char *folder)
{
    enum { LONGEST = 200 };
    text_list paths = {0};
    for (const submission *student = set->students; paths.count < set->student_count; student++) {
        const char *name =
            student->is_in_class ? student_text(student) : student->file + set->common_length;
        while (strlen(name) > LONGEST || (*name & 0xC0) == 0x80 || (*name && strchr("./\\", *name)))
            name++;
        name = *name ? replaced(replaced(replaced(name, "/", "_"), "\\", "_"), ":", "_") : "note";
        const char *path = path_in(folder, new_text("%s.txt", name));
        for (size_t i = 0, number = 1; i < paths.count; i++)
            if (strcasecmp(paths.items[i], path) == 0) {
                path = path_in(folder, worded("%s-%zu.txt", name, ++number).text);
                i = (size_t)-1;
            }
        list_add(&paths, path);
    }
    return paths;
}

static void write_line(text_sink note, const char *indent, const char *line)
{
    sink_put(note, new_text("%s%s\n", indent, line));
}

/* Such as "not built", where the teacher's table has not_built. */
static const char *outcome_text(const mark *result)
{
    return replaced(_(WORDS[result->outcome].name), "_", " ");
}

static void write_evidence(text_sink note, const homework *set, const mark *result)
{
    const unsigned long long untold = result->verdict.faults - result->fault_count;
    for (size_t i = 0; i < result->fault_count; i++)
        write_line(note, "    ", fault_line(set, &result->faults[i]));
    if (result->verdict.faults > result->fault_count)
        write_line(note, "    ", new_text(_("and %llu more"), untold));
    for (const char *line = result->complaint; line && *line; line = next_line(line))
        write_line(note, "    ", quoted_line(line));
}

void write_note(const homework *set, const submission *student, text_sink note)
{
    const mark *deciding = student->verdict;
    const char *who = student->is_in_class ? student_text(student) : safe(path_name(student->file));
    write_line(note, "", new_text(_("%s: %s"), who, outcome_text(deciding)));
    if (*student->score)
        write_line(note, "", new_text(_("score: %s of 100"), student->score));
    diagnosis_write(&student->diagnosis, note);
    if (deciding == &student->doubt || !student->has_run)
        write_line(note, "", mark_text(set, deciding, true));
    if (deciding->outcome == OUTCOME_UNCHECKED)
        write_line(note, "",
                   _("This does not say that it is wrong: your teacher will look at it."));
    sink_put(note, "\n");
    if (!student->has_run && !deciding->obstacle)
        write_evidence(note, set, deciding);
    for (uint32_t place = 0; student->has_run && place < set->sizes; place++) {
        const mark *result = &student->runs[place];
        write_line(note, "",
                   new_text(_("N = %u: %s"), set->first_size + place, outcome_text(result)));
        if (result->outcome > (result == deciding ? OUTCOME_WRONG : OUTCOME_RIGHT) ||
            result->outcome == OUTCOME_UNCHECKED)
            write_line(note, "    ", mark_text(set, result, result == deciding));
        if (result == deciding && result->outcome > OUTCOME_UNCHECKED)
            write_evidence(note, set, result);
    }
}
