/* The keys, what each does, and the pace of play. */
#include "demo/model/player.h"
#include "base/cells.h"

#include <stdlib.h>

/* U+3010 and U+3011 are what a Chinese input method types for [ and ]. */
const binding WATCHING_KEYS[] = {
    {{' '}, "Space", N_("play or pause")},
    {{'l', INPUT_RIGHT, INPUT_PAGE_DOWN}, "l Right", N_("one step forward; PageDown")},
    {{'h', INPUT_LEFT, INPUT_PAGE_UP}, "h Left", N_("one step back; PageUp")},
    {{'n'}, "n p", N_("next, previous solution")},
    {{'s'}, "s", N_("step over this subtree")},
    {{'g'}, "g b", N_("go to a step; to the bug")},
    {{'0', INPUT_HOME}, "Home 0", N_("back to the start")},
    {{'$', INPUT_END}, "End $", N_("on to the end")},
    {{INPUT_ESCAPE}, "Esc", N_("cancel a long jump")},
    {{'+', '='}, "+ -", N_("faster, slower")},
    {{'-', '_'}, NULL, NULL},
    {{'a'}, "a A", N_("next, previous method")},
    {{'[', '<', 0x3010}, "[ ]", N_("a smaller, a larger N")},
    {{']', '>', 0x3011}, NULL, NULL},
    {{'r'}, "r", N_("local search: the next seed")},
    {{'c'}, "c", N_("pseudocode, C, or Python")},
    {{'e'}, "e", N_("recursion, stack, or both")},
    {{INPUT_TAB}, "Tab", N_("the next view")},
    {{'j', INPUT_DOWN}, "j k", N_("pick a family of solutions")},
    {{'k', INPUT_UP}, NULL, NULL},
    {{'m'}, "m", N_("try it yourself")},
    {{'L'}, "L", N_("Chinese or English")},
    {{'?'}, "?", N_("this help")},
    {{'q'}, "q", N_("quit")},
    {{0}, NULL, NULL}};

const binding TRYING_KEYS[] = {
    {{'h', INPUT_LEFT}, "h j k l", N_("move; arrows do too")},
    {{'j', INPUT_DOWN}, NULL, NULL},
    {{'k', INPUT_UP}, NULL, NULL},
    {{'l', INPUT_RIGHT}, NULL, NULL},
    {{' ', INPUT_ENTER, INPUT_CLICK}, "Space", N_("place or lift (left click)")},
    {{'x', 'b', INPUT_RIGHT_CLICK}, "x", N_("block (right click)")},
    {{'c'}, "c", N_("clear the board")},
    {{'i'}, "i", N_("give a hint")},
    {{'v'}, "v", N_("hide or show the count")},
    {{'r'}, "r", N_("run the search from here")},
    {{'m', INPUT_ESCAPE}, "m Esc", N_("back to watching")},
    {{0}, NULL, NULL}};

/* The usual key that this one stands for, or else itself. */
static uint32_t usual_key(const binding *table, uint32_t key)
{
    for (const binding *b = table; key && b->keys[0]; b++)
        if (b->keys[1] == key || b->keys[2] == key)
            return b->keys[0];
    return key;
}

enum { TRIAL_SLICE = 10000 };

/* Milliseconds for a step; 0 is flat out. */
static const uint32_t DELAYS[] = {1000, 500, 250, 100, 40, 10, 1, 0};
enum { PACES = sizeof DELAYS / sizeof *DELAYS };

/* Sets the time of the next step, resting if the last was a solution. */
static void wait_from(player *p, double time)
{
    const bool rests = at_solution(p->told.state);
    p->due = time + (p->demo.delay ? p->demo.delay + (rests ? p->demo.pause : 0) : 0) / 1000.0;
}

static void jump(player *p, goal wanted)
{
    playback_aim(p->playback, wanted);
    p->activity = JUMPING;
    p->plays_after_jump = false;
    p->family = -1;
}

/* Starts again, paused, with what p->demo now says. */
static void reload(player *p)
{
    playback *fresh;
    if (!nq_method_takes(p->demo.recipe.method, p->demo.problem))
        p->demo.recipe.method = nq_method_at(0);
    p->failure = playback_new(p->demo.problem, &p->demo.recipe, &fresh);
    if (p->failure)
        return;
    playback_free(p->playback);
    p->playback = fresh;
    p->told = telling_of(&p->demo, fresh->run);
    jump(p, goal_step(0));
}

static void change_problem(player *p, nq_packed_problem board, const uint32_t *start)
{
    nq_problem *problem;
    p->failure = nq_problem_unpack(&board, &problem);
    if (p->failure)
        return;
    nq_problem_free(p->own_problem);
    p->demo.problem = p->own_problem = problem;
    p->demo.size = (uint32_t)board.size;
    p->demo.recipe.start = start;
    reload(p);
}

/* The clues belong to one size, and come back with it. */
static nq_packed_problem clues_for(const player *p, uint32_t size)
{
    return size == p->clues.size ? p->clues
                                 : (nq_packed_problem){.size = size, .rules = p->clues.rules};
}

static void begin_trial(player *p, const uint32_t *columns)
{
    const nq_packed_problem board = board_of(p->demo.problem, columns);
    uint32_t row = 0;
    while (row < board.size && board.queens[row])
        row++;
    p->activity = TRYING;
    p->hinting = p->touched_clue = false;
    p->trial.cursor = (nq_square){row < board.size ? row : 0, 0};
    p->failure = trial_set(&p->trial, clues_for(p, p->demo.size), board);
}

/* The step at which to open a faulty search, so that the wait for its bug is short. */
static uint64_t run_up(playback *p)
{
    enum { LONGEST_WAIT = 30, RUN_UP = 10, FARTHEST_LOOK = 1 << 22 };
    playback_aim(p, goal_parting());
    playback_run(p, FARTHEST_LOOK);
    return p->state->parted_at > LONGEST_WAIT ? p->state->parted_at - RUN_UP : 0;
}

player *player_new(const demo *d, double now)
{
    player *p = calloc(1, sizeof *p);
    if (!p)
        return NULL;
    p->demo = *d;
    p->clues = board_of(d->problem, NULL);
    reload(p);
    if (p->failure) {
        free(p);
        return NULL;
    }
    jump(p, goal_step(d->step || !d->recipe.method->bug ? d->step : run_up(p->playback)));
    p->plays_after_jump = !d->paused;
    if (d->trying)
        begin_trial(p, NULL);
    player_work(p, now);
    return p;
}

void player_free(player *p)
{
    if (p) {
        trial_release(&p->trial);
        nq_problem_free(p->own_problem);
        playback_free(p->playback);
    }
    free(p);
}

static double play(player *p, double now)
{
    const nq_state *s = p->told.state;
    if (now < p->due)
        return p->due - now;
    const uint64_t solutions = s->solutions;
    goal wanted = goal_step(s->steps + p->playback->slice);
    if (p->demo.limit > solutions)
        wanted.solution = p->demo.limit;
    /* Steps too quick to draw one by one go in batches, but time lost asleep is not made up. */
    if (now - p->due > 0.1)
        p->due = now;
    const uint64_t late = p->demo.delay ? (uint64_t)((now - p->due) * 1000 / p->demo.delay) : 0;
    if (p->demo.delay)
        wanted = (goal){s->steps + 1 + late, solutions + 1, NEVER, false};
    wanted.parting = !s->parted_at;

    playback_aim(p->playback, wanted);
    playback_run(p->playback, p->playback->slice);
    if (s->ending || at_parting(s) || (solutions < p->demo.limit && limit_reached(&p->demo, s))) {
        p->activity = PAUSED;
        return -1;
    }
    wait_from(p, p->due + (double)(late * p->demo.delay) / 1000);
    return p->due > now ? p->due - now : 0;
}

static void give_hint(player *p)
{
    p->hint = hint_for(&p->trial);
    if (p->hint.kind)
        p->trial.cursor = p->hint.square;
}

double player_work(player *p, double now)
{
    if (p->helping)
        return -1;
    if (p->activity == TRYING && p->trial.state == TRIAL_COUNTING) {
        const bool counted = trial_count(&p->trial, TRIAL_SLICE);
        if (p->hinting)
            give_hint(p);
        return counted ? -1 : 0;
    }
    if (p->activity == JUMPING) {
        if (!playback_run(p->playback, p->playback->slice))
            return 0;
        p->activity = p->plays_after_jump && !p->told.state->ending ? PLAYING : PAUSED;
        wait_from(p, now);
    }
    return p->activity == PLAYING ? play(p, now) : -1;
}

static void toggle_play(player *p, double now)
{
    if (p->activity != PAUSED) {
        p->activity = PAUSED;
    } else if (p->told.state->ending) {
        jump(p, goal_step(0));
        p->plays_after_jump = true;
    } else {
        p->activity = PLAYING;
        p->due = now;
    }
}

static void change_pace(player *p, bool faster, double now)
{
    for (size_t i = 0; i < PACES; i++) {
        const uint32_t delay = DELAYS[faster ? i : PACES - 1 - i];
        if (faster ? delay < p->demo.delay : delay > p->demo.delay) {
            p->demo.delay = delay;
            p->due = now + delay / 1000.0;
            return;
        }
    }
}

const kept_solution *player_latest(const player *p)
{
    const gallery *g = &p->playback->gallery;
    const uint64_t kept = p->told.state->solutions < g->count ? p->told.state->solutions : g->count;
    return kept ? &g->solutions[kept - 1] : NULL;
}

uint32_t player_family(const player *p)
{
    const kept_solution *latest = player_latest(p);
    return p->family >= 0 && p->family < latest->families ? (uint32_t)p->family : latest->family;
}

static void pick_family(player *p, int change)
{
    const kept_solution *latest = player_latest(p);
    if (latest && p->demo.view == VIEW_SOLUTIONS)
        p->family = ((int64_t)player_family(p) + latest->families + change) % latest->families;
}

static void change_method(player *p, bool onwards)
{
    size_t count = 1, index = 0;
    for (; nq_method_at(count); count++)
        index = nq_method_at(count) == p->demo.recipe.method ? count : index;
    if (p->demo.recipe.method->bug) /* the right search comes next */
        index = onwards ? count - 1 : 1;
    do
        p->demo.recipe.method = nq_method_at(index = (index + (onwards ? 1 : count - 1)) % count);
    while (!nq_method_takes(p->demo.recipe.method, p->demo.problem));
    p->demo.engine = ENGINE_RECURSIVE;
    if (!has_view(p->demo.recipe.method, p->demo.view))
        p->demo.view = VIEW_CODE;
    reload(p);
}

/* The keys that choose what is searched, and what is shown of it. */
static void obey_choice(player *p, uint32_t key)
{
    demo *d = &p->demo;
    const uint32_t size = d->size + (key == ']') - (key == '[');
    if (key == 'a' || key == 'A') {
        change_method(p, key == 'a');
    } else if (size != d->size && size >= 1 && size <= DEMO_MOST_SIZE &&
               p->clues.rules != NQ_RULES_REGIONS) {
        change_problem(p, clues_for(p, size), NULL);
    } else if (key == 'r' && d->recipe.method->local) {
        d->recipe.seed++;
        reload(p);
    } else if (key == 'e' || key == 'c') {
        d->engine = (d->engine + (key == 'e' && has_engines(d->recipe.method))) % ENGINES;
        d->code = (d->code + (key == 'c')) % CODE_LANGUAGES;
        d->view = VIEW_CODE;
    } else if (key == INPUT_TAB || key == INPUT_BACK_TAB) {
        do
            d->view = (d->view + (key == INPUT_TAB ? 1 : VIEWS - 1)) % VIEWS;
        while (!has_view(d->recipe.method, d->view));
    } else if (key == 'j' || key == 'k') {
        pick_family(p, key == 'j' ? 1 : -1);
    }
}

static void obey_watching(player *p, uint32_t key, double now)
{
    const nq_state *s = p->told.state;
    if (key == ' ') {
        toggle_play(p, now);
    } else if (key == 'l' || key == 'h') {
        jump(p, goal_step(key == 'l' ? s->steps + 1 : s->steps - (s->steps > 0)));
    } else if (key == '0' || key == '$') {
        jump(p, goal_step(key == '0' ? 0 : NEVER));
    } else if (key == 'n' || key == 'p') {
        jump(p, key == 'n' ? goal_next_solution(s) : goal_previous_solution(s));
    } else if (key == 's' || (key == 'b' && s->method->bug)) {
        jump(p, key == 's' ? goal_step_over(s) : goal_parting());
    } else if (key == 'g') {
        p->activity = ASKING;
        p->typed[0] = '\0';
    } else if (key == INPUT_ESCAPE) {
        if (p->activity == JUMPING)
            playback_cancel(p->playback);
        p->activity = PAUSED;
    } else if (key == '+' || key == '-') {
        change_pace(p, key == '+', now);
    } else if (key == 'm') {
        begin_trial(p, s->columns);
    } else {
        obey_choice(p, key);
    }
}

/* The trial's board becomes the problem, with its queens fixed. But a local search takes it as its
 * start, if every row has one queen, on a square that is not blocked. */
static void search_from_trial(player *p)
{
    nq_packed_problem board = p->trial.board;
    bool is_start = p->demo.recipe.method->local;
    for (uint32_t row = 0; row < board.size; row++)
        is_start &= __builtin_popcountll(board.queens[row]) == 1 &&
                    !(board.queens[row] & board.blocks[row]);
    for (uint32_t row = 0; is_start && row < board.size; row++) {
        p->start[row] = (uint32_t)__builtin_ctzll(board.queens[row]);
        board.queens[row] = p->trial.clues.queens[row];
    }
    change_problem(p, board, is_start ? p->start : NULL);

    /* Rows at the top that the user has filled need not be tested again. */
    uint64_t steps = 0;
    nq_square first, second;
    if (words_of(p->demo.recipe.method)->tests_squares &&
        nq_problem_conflict(p->demo.problem, &first, &second) == NQ_LINE_NONE)
        for (uint32_t row = 0; row < board.size && board.queens[row]; row++)
            steps += (uint64_t)__builtin_ctzll(board.queens[row]) + 1;
    jump(p, goal_step(steps));
    p->plays_after_jump = true;
}

static void obey_trying(player *p, uint32_t key)
{
    own_board *t = &p->trial;
    const uint32_t last = p->demo.size - 1;
    const bool is_mark = key == ' ' || key == 'x';
    const bool follows = key == 'i' && p->hinting && p->hint.kind == HINT_CROSS;
    p->hinting = key == 'i' && !follows;
    p->touched_clue = is_mark && trial_is_clue(t, t->cursor);
    t->cursor.row += key == 'j' && t->cursor.row < last;
    t->cursor.row -= key == 'k' && t->cursor.row > 0;
    t->cursor.column += key == 'l' && t->cursor.column < last;
    t->cursor.column -= key == 'h' && t->cursor.column > 0;
    if (is_mark && !p->touched_clue)
        p->failure = trial_toggle(t, key == ' ');
    else if (key == 'c')
        p->failure = trial_set(t, t->clues, t->clues);
    else if (follows)
        p->failure = trial_cross(t, &p->hint);
    else if (key == 'i')
        give_hint(p);
    else if (key == 'v')
        p->demo.count_hidden = !p->demo.count_hidden;
    else if (key == 'r')
        search_from_trial(p);
    else if (key == 'm')
        p->activity = PAUSED;
}

static void type_step(player *p, uint32_t key)
{
    const size_t length = strlen(p->typed);
    if (key >= '0' && key <= '9' && length + 1 < sizeof p->typed) {
        p->typed[length] = (char)key;
        p->typed[length + 1] = '\0';
    } else if (key == INPUT_BACKSPACE && length) {
        p->typed[length - 1] = '\0';
    } else if (key == INPUT_ENTER && length) {
        jump(p, goal_step(strtoull(p->typed, NULL, 10)));
    } else if (key == INPUT_ENTER || key == INPUT_ESCAPE) {
        p->activity = PAUSED;
    }
}

void player_press(player *p, uint32_t key, double now)
{
    if (key > 0xFF00 && key < 0xFF5F) /* a Chinese input method types ？ for ? */
        key -= 0xFF00 - ' ';
    if (key == 'q' || key == 'Q' || key == INPUT_CLOSED)
        p->quitting = true;
    else if (key == 'L')
        language_set(language_get() == LANGUAGE_ENGLISH ? LANGUAGE_CHINESE : LANGUAGE_ENGLISH);
    else if (p->helping || key == '?')
        p->helping = !p->helping;
    else if (p->activity == ASKING)
        type_step(p, key);
    else if (p->activity == TRYING)
        obey_trying(p, usual_key(TRYING_KEYS, key));
    else
        obey_watching(p, usual_key(WATCHING_KEYS, key), now);
}
