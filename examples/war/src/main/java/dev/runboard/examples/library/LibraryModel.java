package dev.runboard.examples.library;

import dev.runboard.eventmodel.Chapter;
import dev.runboard.eventmodel.EventModel;
import dev.runboard.eventmodel.EventModelProvider;

/** Named in {@code META-INF/services}. The library has no classes for commands and events, so plain names stand for them. */
public final class LibraryModel implements EventModelProvider {
    @Override
    public EventModel eventModel() {
        return EventModel.of(model -> {
            Chapter loans = model.chapter("Loans");
            loans.commandSlice("Lend a book")
                    .trigger("Book list")
                    .command("LendBook")
                    .handler(Shelf.class)
                    .emits("BookLent");
            loans.commandSlice("Return a book")
                    .trigger("Book list")
                    .command("ReturnBook")
                    .handler(Shelf.class)
                    .emits("BookReturned");
        });
    }
}
