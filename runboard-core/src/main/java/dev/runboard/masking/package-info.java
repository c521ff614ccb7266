/** Takes secrets out of events before they are stored or sent: by key name, by well-known shape and by value. */
@NullMarked
package dev.runboard.masking;

import org.jspecify.annotations.NullMarked;
