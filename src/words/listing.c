/* Reading the methods' code, in which every line is TAGS|TEXT.
 *
 * The tag - keeps a line off the screen. The others say which steps run it:
 *
 *     b  the beginning       p  a queen is placed      m  a move is made      n  a new start
 *     s  a solution          u  she is taken back      d  it is declined      g  a generation
 *     e  giving up           r  a square is refused    i, f, w  it improves, is flat, is worse
 *                            w  she empties a row
 *
 * In the text, @n@ is the size and @NAME@ a setting. `A`B` is A where rows count from 0, else B.
 */
#include "words/bugs.h"
#include "words/steps.h"

static short_text tags_of(const nq_state *s)
{
    const bool moved = s->step.event == NQ_EVENT_MOVE;
    const char *how = s->empty_row != NQ_NONE ? "w"
                      : !moved                ? ""
                      : s->change < 0         ? "i"
                      : s->change             ? "w"
                                              : "f";
    if (s->ending == NQ_ENDING_SOLVED)
        return worded("s");
    if (s->ending && s->method->local)
        return worded("e");
    return s->steps ? worded("%c%s", "rpsumdngq"[s->step.event], how) : worded("b");
}

/* `faulty` is set to the line that a bug changes, or to NULL. */
static const char *code_of(const telling *t, demo_engine engine, code_language written_in,
                           const char **faulty)
{
    const method_words *words = words_of(t->state->method);
    *faulty = NULL;
    if (t->state->method->bug)
        return bug_program(t->state->method->bug, faulty);
    const char *code = (engine == ENGINE_STACK && words->stack_code[0] ? words->stack_code
                                                                       : words->code)[written_in];
    return written_in == CODE_PSEUDO ? _(code) : code;
}

/* A line's text, with the bug put in if it `is_faulty`. */
static short_text text_of(const telling *t, const char *line, bool is_faulty)
{
    short_text text = {{0}};
    uint32_t ats = 0, ticks = 0; /* so far, which tells what kind of piece comes next */
    for (const char *at = strchr(line, '|'); *at != '\n'; ats += *at == '@', ticks += *at == '`') {
        const int length = (int)strcspn(++at, "@`\n");
        const short_text piece = worded("%.*s", length, at);
        if (ats % 2)
            text =
                worded("%s%.15g", text.text,
                       strcmp(piece.text, "n") ? nq_run_get(t->run, piece.text) : t->state->size);
        else if (ticks % 3 == 0 || ticks % 3 == 1 + t->base)
            text = worded("%s%s", text.text, piece.text);
        at += length;
    }
    if (!is_faulty)
        return text;
    const bug_words *words = words_of_bug(t->state->method->bug);
    const char *right = strstr(text.text, words->right_line);
    return worded("%.*s%s%s", (int)(right - text.text), text.text, words->faulty_line,
                  right + strlen(words->right_line));
}

static short_text title_of(const telling *t, demo_engine engine, code_language written_in)
{
    const method_words *words = words_of(t->state->method);
    const char *form = !words->stack_code[0]    ? _(words->title)
                       : engine == ENGINE_STACK ? _("with a stack")
                                                : _("by recursion");
    if (written_in == CODE_PSEUDO)
        return worded("%s", form);
    const char *name = written_in == CODE_C ? "C" : "Python";
    const short_text title =
        words->stack_code[0] ? worded(_("%s, %s"), name, form) : worded("%s", name);
    return t->base ? worded(_("%s, counting from 0"), title.text) : title;
}

code_listing listing_of(const telling *t, demo_engine engine, code_language written_in)
{
    if (t->state->method->bug)
        written_in = CODE_C;
    code_listing listing = {.title = title_of(t, engine, written_in),
                            .faulty_line = -1,
                            .width = written_in == CODE_PSEUDO ? PSEUDOCODE_WIDTH : LISTING_WIDTH};
    const short_text tags = tags_of(t->state);
    const char *faulty, *line = code_of(t, engine, written_in, &faulty);
    for (; *line && listing.count < LISTING_LINES; line = strchr(line, '\n') + 1) {
        if (*line == '-')
            continue;
        if (line == faulty) {
            listing.faulty_line = listing.count;
            snprintf(listing.mended, sizeof listing.mended, "%.*s", LISTING_WIDTH,
                     text_of(t, line, false).text);
        }
        listing.ran |= (uint32_t)(strcspn(line, tags.text) < strcspn(line, "|")) << listing.count;
        snprintf(listing.lines[listing.count++], sizeof *listing.lines, "%.*s", LISTING_WIDTH,
                 text_of(t, line, line == faulty).text);
    }
    return listing;
}

short_text call_words(const telling *t, code_language written_in, uint32_t depth)
{
    const char *call = words_of(t->state->method)->call[written_in];
    call = !call ? "" : written_in == CODE_PSEUDO ? _(call) : call;
    const char *mark = strchr(call, '#');
    return mark ? worded("%.*s%u%s", (int)(mark - call), call, depth + code_base(t, written_in),
                         mark + 1)
                : worded("%s", call);
}

short_text column_words(code_language written_in, uint32_t column)
{
    return worded(written_in == CODE_PSEUDO ? _("col=%u") : "col=%u", column);
}

void listing_write(const telling *t, demo_engine engine, code_language written_in, text_sink out)
{
    const char *faulty, *line = code_of(t, engine, written_in, &faulty);
    for (; *line; line = strchr(line, '\n') + 1)
        sink_print(out, line == faulty ? "%s /* the bug */\n" : "%s\n",
                   text_of(t, line, line == faulty).text);
}
