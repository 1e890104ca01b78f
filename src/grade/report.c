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
} OUTCOME_WORDS[OUTCOMES] = {[OUTCOME_RIGHT] = {"right", N_("right"), N_("ok"), GREEN},
                             [OUTCOME_UNCHECKED] = {"unchecked", N_("cannot tell"), "?", YELLOW},
                             [OUTCOME_WRONG] = {"wrong", N_("wrong"), N_("X"), RED},
                             [OUTCOME_NOT_BUILT] = {"not_built", N_("not_built"), "-", RED},
                             [OUTCOME_CRASHED] = {"crashed", N_("crashed"), N_("crash"), RED},
                             [OUTCOME_TIMED_OUT] = {"timed_out", N_("timed_out"), N_("time"), RED},
                             [OUTCOME_FLOODED] = {"flooded", N_("flooded"), N_("flood"), RED}};

/* ---- Sentences ------------------------------------------------------------------------------- */

/* With `other` in place of each of these `characters`. */
static short_text replaced(short_text line, const char *characters, char other)
{
    for (char *at = line.text; (at = strpbrk(at, characters));)
        *at = other;
    return line;
}

/* The first line of a program's or a compiler's text, made safe. */
static short_text quoted_line(const char *text)
{
    enum { LONGEST = 200 };
    size_t length = strcspn(text, "\n");
    const bool is_cut = length > LONGEST;
    if (is_cut)
        for (length = LONGEST; length && (text[length] & 0xC0) == 0x80;)
            length--;
    return printable(
        replaced(worded("%.*s%s", (int)length, text, is_cut ? "..." : ""), "\t", ' ').text);
}

static const char *semicolon(void)
{
    return language_get() == LANGUAGE_CHINESE ? "；" : "; ";
}

/* The cause, and perhaps a semicolon and what to look at. */
static short_text end_text(const homework *set, const mark *result)
{
    const int32_t code = result->process.code;
    switch (result->outcome == OUTCOME_FLOODED ? PROCESS_FLOODED : result->process.end) {
    case PROCESS_BAD_MEMORY:
        return worded(_(
            "bad memory access; look for an index outside its array, or recursion that never ends"));
    case PROCESS_BAD_DIVISION:
        return worded(_("division by zero"));
    case PROCESS_ABORTED:
        return worded(_(
            "aborted; look for a failed assertion, an exception that is not caught, or a write outside an array"));
    case PROCESS_OVER_MEMORY:
        return worded(_("it took over 1 GB of memory; look for a list that grows without end"));
    case PROCESS_OVER_TASKS:
        return worded(_("it started over %d processes and threads"), MOST_TASKS);
    case PROCESS_OVER_DISK:
        return worded(_("it wrote over %d MB of files"), MOST_DISK / MEGABYTE);
    case PROCESS_FLOODED:
        return worded(_(
            "far too much output; look for printing in a loop that never ends, or boards that are not tested"));
    case PROCESS_TIMED_OUT:
        return result->outcome == OUTCOME_NOT_BUILT
                   ? worded(_("still running after %s"),
                            duration_text(result->process.seconds).text)
                   : worded(
                         _("still running after %g s; look for a loop that never ends, a wait for more input, or a search that tests only full boards"),
                         set->seconds);
    case PROCESS_KILLED:
        return code < 0 ? worded(_("ended by exception 0x%X"), (unsigned)code)
                        : worded(_("ended by signal %d"), code);
    default:
        return worded(_("exit status %d"), code);
    }
}

short_text mark_text(const homework *set, const mark *result, bool advice)
{
    const fault_context *wording = &set->wanted->wording;
    const int32_t code = result->process.code;
    if (result->obstacle)
        return worded(_(result->obstacle), result->cause.text);
    if (result->outcome == OUTCOME_RIGHT)
        return code ? worded(_("exit status %d, which costs no marks"), code) : (short_text){""};
    if (result->outcome <= OUTCOME_WRONG)
        return placed_fault_text(
            result->outcome == OUTCOME_WRONG ? result->faults : &result->refusal, wording);
    if (result->process.end == PROCESS_EXITED && result->complaint)
        return quoted_line(result->main_point);
    short_text sentence = end_text(set, result);
    if (!advice && strstr(sentence.text, semicolon()))
        *strstr(sentence.text, semicolon()) = '\0';
    return sentence;
}

static bool fail_alike(const mark *a, const mark *b)
{
    return a->outcome == b->outcome && a->obstacle == b->obstacle &&
           a->refusal.reason == b->refusal.reason && a->faults->reason == b->faults->reason &&
           (a->outcome != OUTCOME_CRASHED || a->process.end == b->process.end);
}

static void add_clause(const char **text, short_text clause)
{
    *text = new_text("%s%s%s", *text, **text ? semicolon() : "", clause.text);
}

/* Why each size fails: the bug if we know it, and each other kind of failure once. */
static const char *finding_text(const homework *set, const submission *student, bool advice)
{
    const mark *runs = student->runs;
    if (!runs || student->doubt.obstacle || student->verdict->outcome == OUTCOME_RIGHT)
        return new_text("%s", mark_text(set, student->verdict, advice).text);
    const char *finding = "";
    if (student->diagnosis.bug)
        add_clause(&finding, diagnosis_summary(&student->diagnosis));
    bool is_told[MOST_SIZES] = {false};
    for (uint32_t place = 0; place < set->sizes; place++) {
        if (is_told[place] || runs[place].outcome == OUTCOME_RIGHT ||
            (runs[place].outcome == OUTCOME_WRONG && student->diagnosis.bug))
            continue;
        add_clause(&finding, worded(_("N = %u: %s"), set->first_size + place,
                                    mark_text(set, &runs[place], advice).text));
        short_text others = {""};
        for (uint32_t later = place + 1; later < set->sizes; later++)
            if (fail_alike(&runs[place], &runs[later])) {
                is_told[later] = true;
                others = worded("%s%s%u", others.text, *others.text ? ", " : "",
                                set->first_size + later);
            }
        if (*others.text)
            add_clause(&finding, worded(_("likewise N = %s"), others.text));
    }
    if (student->diagnosis.candidates && !student->diagnosis.bug)
        add_clause(&finding, diagnosis_summary(&student->diagnosis));
    return finding;
}

static short_text student_text(const submission *student)
{
    const char *name = student->name.text, *id = student->id.text;
    return printable(student->is_in_class ? worded("%s%s%s", id, *id && *name ? " " : "", name).text
                                          : student->file);
}

/* ---- The table ------------------------------------------------------------------------------- */

/* Its columns are the student, the sizes and the verdict. NULL stands for the heading. */
static outcome outcome_in(const homework *set, const submission *student, uint32_t column)
{
    return (column > set->sizes ? student->verdict : mark_at(student, column - 1))->outcome;
}

/* Both ends of a long name tell it from others. */
static short_text shortened(short_text name)
{
    enum { WIDEST = 36, KEPT = 16 };
    if (text_width(name.text) <= WIDEST)
        return name;
    const char *head = name.text, *tail = name.text;
    for (uint32_t character; text_width(tail) > KEPT; tail += utf8_decode(tail, &character))
        if (text_width(name.text) - text_width(tail) <= KEPT)
            head = tail;
    return worded("%.*s...%s", (int)(head - name.text), name.text, tail);
}

static short_text cell_text(const homework *set, const submission *student, uint32_t column,
                            bool in_full)
{
    if (column == 0 && student)
        return in_full ? printable(student->file) : shortened(student_text(student));
    if (column == 0)
        return worded("%s", !in_full && set->students->is_in_class ? _("student") : _("file"));
    if (!student)
        return column > set->sizes
                   ? worded(_("verdict"))
                   : worded(in_full || column == 1 ? "N=%u" : "%u", set->first_size + column - 1);
    const outcome shown = outcome_in(set, student, column);
    return worded("%s", _(in_full || column > set->sizes ? OUTCOME_WORDS[shown].name
                                                         : OUTCOME_WORDS[shown].sign));
}

/* A diagnosis that the terminal would break goes under its row. */
static void print_row(const homework *set, const submission *student, const int *widths,
                      bool colored)
{
    int gap = 0, used = 0;
    for (uint32_t column = 0; column <= set->sizes + 1; column++) {
        const short_text cell = cell_text(set, student, column, false);
        const bool tinted = colored && student && column;
        printf("%*s%s%s%s", gap, "",
               tinted ? OUTCOME_WORDS[outcome_in(set, student, column)].color : "", cell.text,
               tinted ? "\033[0m" : "");
        gap = widths[column] + 2 - text_width(cell.text);
        used += widths[column] + 2;
    }
    const char *finding = student ? finding_text(set, student, false) : _("diagnosis");
    if (*finding && used + text_width(finding) >= console_columns())
        printf("\n    %s", finding);
    else if (*finding)
        printf("%*s%s", gap, "", finding);
    putchar('\n');
}

void print_table(const homework *set, bool colored)
{
    int widths[MOST_SIZES + 2] = {0};
    for (size_t row = 0; row <= set->student_count; row++)
        for (uint32_t column = 0; column <= set->sizes + 1; column++) {
            const int width = text_width(
                cell_text(set, row ? &set->students[row - 1] : NULL, column, false).text);
            widths[column] = width > widths[column] ? width : widths[column];
        }
    for (size_t row = 0; row <= set->student_count; row++)
        print_row(set, row ? &set->students[row - 1] : NULL, widths, colored);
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
    for (size_t row = 0; row <= set->student_count; row++) {
        const submission *student = row ? &set->students[row - 1] : NULL;
        for (uint32_t column = 0; column <= set->sizes + 1; column++)
            print_csv_cell(cell_text(set, student, column, true).text, ",");
        print_csv_cell(student ? finding_text(set, student, true) : _("diagnosis"), ",");
        print_csv_cell(student ? printable(student->name.text).text : _("name"), ",");
        print_csv_cell(student ? printable(student->id.text).text : _("id"), ",");
        print_csv_cell(student ? student->score : _("score"), "\r\n");
    }
}

/* ---- JSON ------------------------------------------------------------------------------------ */

static void write_run(json_writer *json, const homework *set, const mark *result, uint32_t size)
{
    const fault_context *wording = &set->wanted->wording;
    json_open(json, NULL, "{");
    json_number(json, "size", size);
    json_text(json, "verdict", OUTCOME_WORDS[result->outcome].key);
    json_text(json, "message", mark_text(set, result, true).text);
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
    json_text(&json, "verdict", OUTCOME_WORDS[student->verdict->outcome].key);
    json_text(&json, "name", printable(student->name.text).text);
    json_text(&json, "id", printable(student->id.text).text);
    json_literal(&json, "score", *student->score ? student->score : "null");
    json_text(&json, "message", finding_text(set, student, true));
    diagnosis_json(&student->diagnosis, &json);
    json_open(&json, "runs", "[");
    for (uint32_t place = 0; student->runs && place < set->sizes; place++)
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
        const short_text who = student_text(student);
        const char *name = student->is_in_class ? who.text : student->file + set->common_length;
        while (strlen(name) > LONGEST || (*name & 0xC0) == 0x80 || (*name && strchr("./\\", *name)))
            name++;
        const short_text stem = replaced(worded("%s", *name ? name : "note"), "/\\:", '_');
        path_text path = path_in(folder, worded("%s.txt", stem.text).text);
        for (size_t i = 0, number = 1; i < paths.count; i++)
            if (strcasecmp(paths.items[i], path.text) == 0) {
                path = path_in(folder, worded("%s-%zu.txt", stem.text, ++number).text);
                i = (size_t)-1;
            }
        list_add(&paths, path.text);
    }
    return paths;
}

static void write_line(text_sink note, const char *indent, short_text line)
{
    sink_put(note, indent);
    sink_put(note, line.text);
    sink_put(note, "\n");
}

/* Such as "not built", where the teacher's table has not_built. */
static short_text outcome_text(const mark *result)
{
    return replaced(worded("%s", _(OUTCOME_WORDS[result->outcome].name)), "_", ' ');
}

static void write_evidence(text_sink note, const homework *set, const mark *result)
{
    for (size_t i = 0; i < result->fault_count; i++)
        write_line(note, "    ", placed_fault_text(&result->faults[i], &set->wanted->wording));
    if (result->verdict.faults > result->fault_count)
        write_line(note, "    ",
                   worded(_("and %llu more"),
                          (unsigned long long)(result->verdict.faults - result->fault_count)));
    for (const char *line = result->complaint; line && *line; line += *line != '\0') {
        write_line(note, "    ", quoted_line(line));
        line += strcspn(line, "\n");
    }
}

void write_note(const homework *set, const submission *student, text_sink note)
{
    const mark *deciding = student->verdict;
    write_line(note, "",
               worded(_("%s: %s"),
                      student->is_in_class ? student_text(student).text
                                           : printable(path_name(student->file)).text,
                      outcome_text(deciding).text));
    if (*student->score)
        write_line(note, "", worded(_("score: %s of 100"), student->score));
    diagnosis_write(&student->diagnosis, note);
    if (deciding == &student->doubt || !student->runs)
        write_line(note, "", mark_text(set, deciding, true));
    if (deciding->outcome == OUTCOME_UNCHECKED)
        write_line(note, "",
                   worded(_("This does not say that it is wrong: your teacher will look at it.")));
    sink_put(note, "\n");
    if (!student->runs && !deciding->obstacle)
        write_evidence(note, set, deciding);
    for (uint32_t place = 0; student->runs && place < set->sizes; place++) {
        const mark *result = &student->runs[place];
        write_line(note, "",
                   worded(_("N = %u: %s"), set->first_size + place, outcome_text(result).text));
        if (result->outcome > (result == deciding ? OUTCOME_WRONG : OUTCOME_RIGHT) ||
            result->outcome == OUTCOME_UNCHECKED)
            write_line(note, "    ", mark_text(set, result, result == deciding));
        if (result == deciding && result->outcome > OUTCOME_UNCHECKED)
            write_evidence(note, set, result);
    }
}
