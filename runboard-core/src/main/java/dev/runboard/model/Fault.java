package dev.runboard.model;

import dev.runboard.model.BoundTest.Binding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A failure that belongs to no test. It fails the run, and the slices of an Event Model that it names. */
public record Fault(
        long id,
        long at,
        String name,
        Failure failure,
        @Nullable List<Binding> slices) implements Entity {}
