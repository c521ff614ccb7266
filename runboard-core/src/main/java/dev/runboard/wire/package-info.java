/** The bodies of the HTTP API, beside the model's own records. The page's TypeScript types are generated from both. */
@NullMarked
package dev.runboard.wire;

import org.jspecify.annotations.NullMarked;
