/* Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983): try a random move, and take it if it
 * is no worse. Take a worse one too, with a chance that shrinks with the harm that it does and as
 * the temperature falls. */
#include "lib/methods/local.h"

enum { TEMPERATURE = MAX_STEPS + 1, COOLING };

/* e^-x, as 1 / (1 + x/n)^n for n = 2^26. Each system's exp() rounds in its own way, but these
 * operations give the same bits everywhere. */
static double exp_minus(double x)
{
    double power = 1 + x * 0x1p-26;
    for (int i = 0; i < 26; i++)
        power *= power;
    return 1 / power;
}

static void begin(nq_run *run)
{
    run->state.temperature = run->settings[TEMPERATURE];
}

static void step(nq_run *run)
{
    nq_state *s = &run->state;
    if (s->steps)
        s->temperature *= run->settings[COOLING];
    if (s->temperature < 0.001) /* the chance of a worse move is now too small for a double */
        s->temperature = 0;

    const nq_square to = nqi_local_random_move(run, run->columns);
    const double harm = (double)attacks_after(run, to.row, to.column) - s->attacks;
    s->chance = harm <= 0 ? 1 : s->temperature > 0 ? exp_minus(harm / s->temperature) : 0;
    nqi_local_move(run, to, happens(run, s->chance) ? NQ_EVENT_MOVE : NQ_EVENT_DECLINE);
}

const method_spec nqi_anneal_method = {
    LOCAL_SEARCH("anneal", &nqi_temperature_setting, &nqi_cooling_setting, NULL),
    .defaults = {250, [TEMPERATURE] = 1, [COOLING] = 0.995}, .growth = 2, .begin = begin,
    .step = step};
