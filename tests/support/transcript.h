/* Runs the transcripts of a page of docs/ inside a scratch test, so that it cannot go stale.
 *
 *     assert_page_is_true("docs/tutorial.md");
 *
 * In a block indented by four blanks, "$ COMMAND" is run by sh, and the rest of the block, up to
 * the next command, is what it must print on standard output and standard error together.  A line
 * of "..." stands for any number of lines.  "(hawk) COMMAND" is input for the latest "$" command,
 * even one in an earlier block; that command is run afresh for each line of input, so it should
 * change no file.  A `cd` lasts for the rest of the page, but variables do not.  Blocks with no
 * command are passed over. */
#ifndef SUPPORT_TRANSCRIPT_H
#define SUPPORT_TRANSCRIPT_H

/* Runs it beside a copy of programs/ and an empty build/.  `path` is from the project's top. */
void assert_page_is_true(const char *path);

/* Runs a page's text in the working directory.  Returns NULL, or the first thing that is wrong. */
const char *transcript_fault(const char *page);

#endif
