/** What a request meets first: the one gate ahead of routing, signing in, and the page with its files. */
@NullMarked
package dev.runboard.http.site;

import org.jspecify.annotations.NullMarked;
