/* The queue of subtrees, as a ring, and the threads that serve it. */
#include "lib/bitmask/subtree.h"
#include "platform/threads.h"

#include <stdlib.h>

/* Enough that a large subtree at the front seldom leaves a thread idle. */
enum { ENTRIES_PER_HELPER = 4, SPARE_ENTRIES = 12 };

struct subtree_queue {
    subtree_job job;
    thread_handle *helpers; /* after the ring; started only when work waits for them */
    uint32_t helper_count, most_helpers;

    mutex lock; /* guards what follows, and is_searched */
    condition pushed_one, searched_front;
    uint64_t popped, claimed, pushed;
    uint32_t idle;
    bool is_closing;

    size_t room;
    subtree ring[];
};

subtree_queue *nqi_queue_new(subtree_job job, uint32_t threads)
{
    const size_t room =
        threads > 1 ? ENTRIES_PER_HELPER * (size_t)(threads - 1) + SPARE_ENTRIES : 1;
    subtree_queue *queue =
        calloc(1, sizeof *queue + room * sizeof *queue->ring + threads * sizeof(thread_handle));
    if (queue)
        *queue = (subtree_queue){job,
                                 (thread_handle *)(queue->ring + room),
                                 .most_helpers = threads - 1,
                                 .lock = MUTEX_AT_FIRST,
                                 .pushed_one = CONDITION_AT_FIRST,
                                 .searched_front = CONDITION_AT_FIRST,
                                 .room = room};
    return queue;
}

void nqi_queue_free(subtree_queue *queue)
{
    mutex_lock(&queue->lock);
    queue->is_closing = true;
    condition_wake_all(&queue->pushed_one);
    mutex_unlock(&queue->lock);
    for (uint32_t i = 0; i < queue->helper_count; i++)
        thread_join(queue->helpers[i]);
    for (size_t i = 0; i < queue->room; i++)
        free(queue->ring[i].solutions);
    condition_destroy(&queue->pushed_one);
    condition_destroy(&queue->searched_front);
    mutex_destroy(&queue->lock);
    free(queue);
}

/* Searches the next subtree that nobody has claimed, or else waits for `news`. It is called with
 * the lock held, which it gives up meanwhile. */
static void work_or_wait(subtree_queue *queue, searcher *self, condition *news)
{
    if (queue->claimed == queue->pushed) {
        queue->idle++;
        condition_wait(news, &queue->lock);
        queue->idle--;
        return;
    }
    const uint64_t number = queue->claimed++;
    subtree *tree = &queue->ring[number % queue->room];
    mutex_unlock(&queue->lock);
    nqi_search_subtree(self, tree);
    mutex_lock(&queue->lock);
    tree->is_searched = true;
    if (number == queue->popped)
        condition_wake_one(&queue->searched_front);
}

/* If the system has no more memory or threads to give, those that there are do the work. */
static void *help(void *context)
{
    subtree_queue *queue = context;
    searcher *self = nqi_searcher_new(queue->job);
    mutex_lock(&queue->lock);
    while (self && !queue->is_closing)
        work_or_wait(queue, self, &queue->pushed_one);
    mutex_unlock(&queue->lock);
    free(self);
    return NULL;
}

bool nqi_queue_push(subtree_queue *queue, const branch *root)
{
    if (queue->pushed - queue->popped == queue->room)
        return false;
    mutex_lock(&queue->lock);
    subtree *back = &queue->ring[queue->pushed++ % queue->room];
    back->root = *root;
    back->is_searched = false;
    const bool is_short_handed = queue->pushed - queue->claimed > queue->idle + 1;
    mutex_unlock(&queue->lock);
    condition_wake_one(&queue->pushed_one);
    if (is_short_handed && queue->helper_count < queue->most_helpers) {
        if (thread_start(&queue->helpers[queue->helper_count], help, queue))
            queue->helper_count++;
        else
            queue->most_helpers = queue->helper_count;
    }
    return true;
}

subtree *nqi_queue_pop(subtree_queue *queue, searcher *owners)
{
    if (queue->popped == queue->pushed)
        return NULL;
    subtree *front = &queue->ring[queue->popped % queue->room];
    mutex_lock(&queue->lock);
    while (owners && !front->is_searched)
        work_or_wait(queue, owners, &queue->searched_front);
    const bool is_ready = front->is_searched;
    queue->popped += is_ready;
    mutex_unlock(&queue->lock);
    return is_ready ? front : NULL;
}
