package dev.runboard.examples.tools;

import dev.runboard.eventmodel.Chapter;
import dev.runboard.eventmodel.EventModel;
import dev.runboard.eventmodel.EventModelProvider;
import dev.runboard.examples.tools.lending.Wear;
import jakarta.inject.Singleton;

/** The library's slices. The shelf's annotations add what they emit, and Micronaut tells what {@link Wear} consumes. */
@Singleton
final class LibraryModel implements EventModelProvider {
    @Override
    public EventModel eventModel() {
        return EventModel.of(model -> {
            Chapter lending = model.chapter("Lending");
            lending.commandSlice("Lend a tool").trigger("Tool list").command("LendTool");
            lending.viewSlice("Count loans").projection(Wear.class).readModel("Loans per tool");
            lending.commandSlice("Take a tool back").trigger("Tool list").command("ReturnTool");
        });
    }
}
