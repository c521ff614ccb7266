package dev.runboard.eventmodel.served;

import dev.runboard.catalog.Catalog;
import dev.runboard.eventmodel.declared.Description;
import dev.runboard.model.Checkout;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The application that a board is inside, as far as its Event Models go.
 *
 * @param models asked once, on a thread of Runboard's
 */
public record Application(
        String name, @Nullable Checkout checkout, Supplier<Description> models, Catalog catalog, ClassLoader loader) {}
