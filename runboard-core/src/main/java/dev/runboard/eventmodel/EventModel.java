package dev.runboard.eventmodel;

import static java.util.Objects.requireNonNullElse;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An application's own account of its Event Model, or of a part of it. Make it a bean of the host, give it from an {@link
 * EventModelProvider}, or pass it to {@code RunboardBuilder}. Parts that name the same model add up.
 *
 * <pre>{@code
 * EventModel.of(model -> model.chapter("Accounts")
 *         .commandSlice("Open account")
 *         .trigger("Portal")
 *         .command(OpenAccount.class)
 *         .emits(AccountOpened.class));
 * }</pre>
 *
 * <p>Nothing here throws or runs the declaration, so a mistake cannot stop the application from starting. The declaration
 * runs when the console first needs the model, and the console warns of what is wrong with it.
 *
 * @param name null for the application's own model
 * @param declaration says what the model has
 */
public record EventModel(@Nullable String name, Consumer<ModelBuilder> declaration) {
    /** The application's own model, which has the application's name. */
    public static EventModel of(Consumer<ModelBuilder> declaration) {
        return new EventModel(null, declaration);
    }

    /** A model with a name of its own, such as one that several applications share. */
    public static EventModel named(String name, Consumer<ModelBuilder> declaration) {
        return new EventModel(requireNonNullElse(name, ""), declaration);
    }
}
