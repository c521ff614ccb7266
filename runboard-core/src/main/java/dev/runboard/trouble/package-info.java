/** How Runboard says that something is wrong: to the one who asked, and to everybody on the page. */
@NullMarked
package dev.runboard.trouble;

import org.jspecify.annotations.NullMarked;
