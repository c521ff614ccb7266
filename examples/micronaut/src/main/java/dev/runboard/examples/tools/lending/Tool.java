package dev.runboard.examples.tools.lending;

import io.micronaut.serde.annotation.Serdeable;
import org.jspecify.annotations.Nullable;

/** A tool, with the member who has it unless it is on the shelf. */
@Serdeable
public record Tool(long id, String name, @Nullable String borrower) {}
