/** Which repository, branch and commit a folder belongs to, read from git's own files. It needs only the JDK. */
@NullMarked
package dev.runboard.checkout;

import org.jspecify.annotations.NullMarked;
