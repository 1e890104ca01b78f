/* Folders, and what lies in them. Paths are UTF-8, and those returned are absolute and kept.
 * A function that fails returns false or NULL, and sets errno. */
#ifndef NQ_FOLDERS_H
#define NQ_FOLDERS_H

#include <stdbool.h>
#include <stdint.h>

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

#endif
