/* Folders, and what lies in them. Paths are UTF-8, and those returned are absolute and kept.
 * A function that fails returns false or NULL, and sets errno. */
#ifndef NQ_FOLDERS_H
#define NQ_FOLDERS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#ifdef _WIN32
#define PATH_SEPARATORS "\\/"
#else
#define PATH_SEPARATORS "/"
#endif

/* It is no failure if the folder is there already. */
bool folder_make(const char *path);

/* A new one of our own among the temporary files. */
const char *folder_make_scratch(void);

/* Removes what it can of a folder and all in it, following no link. */
void folder_remove(const char *path);

typedef enum path_kind { PATH_ABSENT, PATH_FILE, PATH_FOLDER, PATH_OTHER } path_kind;

/* A link is PATH_OTHER, as is a device or a pipe. `size` may be NULL. */
path_kind path_kind_of(const char *path, uint64_t *size);

/* Tells `visit` the name of each entry. */
bool folder_list(const char *path, void (*visit)(const char *name, void *context), void *context);

/* The path, with every link followed, of something that exists. */
const char *path_resolve(const char *path);

bool file_make_executable(const char *path);

/* Finds a program that the system would run as it is, by its path or else in PATH. */
const char *program_find(const char *name);

/* Writing a user's file so that a failure leaves the old one as it was: the new one is made beside
 * it, and takes its name at the end. A device or a pipe is written directly. */
typedef struct saving {
    FILE *stream;
    bool incomplete;          /* set this, and errno, to make save_finish fail */
    const char *path, *draft; /* NULL when writing directly */
} saving;

/* Neither leaves anything behind if it fails. The path must last until the finish. */
bool save_begin(saving *file, const char *path);
bool save_finish(saving *file);

/* Whether two paths lead to one regular file, by any link or spelling. "-" is standard input. */
bool is_same_file(const char *a, const char *b);

#endif
