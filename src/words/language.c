/* Empty: the translations are in text.c. */
