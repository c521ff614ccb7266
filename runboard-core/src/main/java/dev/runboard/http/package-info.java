/** Requests, responses and streams, apart from any server. An adapter only translates to and from these. */
@NullMarked
package dev.runboard.http;

import org.jspecify.annotations.NullMarked;
