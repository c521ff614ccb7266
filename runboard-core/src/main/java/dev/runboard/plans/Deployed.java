package dev.runboard.plans;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * The application that plans are for.
 *
 * @param version what a run that started now would have as its version
 * @param ready whether the host has started, so that plans from before its start may go on
 */
public record Deployed(String environment, Supplier<Optional<String>> version, BooleanSupplier ready) {}
