package dev.runboard.examples.tools.scenarios;

import dev.runboard.examples.tools.lending.LendingRefused;
import dev.runboard.examples.tools.lending.Shelf;
import dev.runboard.examples.tools.lending.Tool;
import dev.runboard.examples.tools.lending.Wear;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.StepContext;
import io.micronaut.context.annotation.Factory;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Each scenario brings its own tools and members, so it can run while people use the library. */
@Factory
final class LendingScenarios {
    private final Shelf shelf;
    private final Wear wear;
    private final LibraryApi api;

    LendingScenarios(Shelf shelf, Wear wear, LibraryApi api) {
        this.wear = wear;
        this.shelf = shelf;
        this.api = api;
    }

    @Singleton
    Scenario borrowAndReturn() {
        return Scenario.of("Lending", "A tool is borrowed and returned", s -> {
                    var saw = s.given("a saw on the shelf", t -> stock(t, "Saw"));
                    var alice = s.given("Alice is a member", t -> member("Alice"));
                    var borrowed = s.when("Alice borrows it over HTTP", t -> api.borrow(saw.get(), alice.get()));
                    s.then("she has it", t -> {
                        t.check("status", 200, borrowed.get());
                        t.check(
                                "borrower",
                                alice.get(),
                                shelf.find(saw.get().id()).borrower());
                    });
                    var returned = s.when("she returns it over HTTP", t -> api.giveBack(saw.get()));
                    s.then("it is on the shelf again", t -> {
                        t.check("status", 200, returned.get());
                        t.check("tool", saw.get(), shelf.find(saw.get().id()));
                        t.check("loans", 1, wear.loansOf(saw.get()));
                    });
                })
                .withSlice("Take a tool back")
                .withSlice("Count loans");
    }

    @Singleton
    Scenario twoWantTheSameTool() {
        return Scenario.of("Lending", "Only one of two members gets the tool", s -> {
                    var sander = s.given("one sander", t -> stock(t, "Sander"));
                    var both = s.parallel("both ask at once");
                    var alice = both.when("Alice asks", t -> api.borrow(sander.get(), member("Alice")));
                    var bob = both.when("Bob asks", t -> api.borrow(sander.get(), member("Bob")));
                    s.then(
                            "one is served and one refused",
                            t -> t.check(
                                    "statuses",
                                    List.of(200, 409),
                                    Stream.of(alice.get(), bob.get()).sorted().toList()));
                })
                .withSlice("Lend a tool");
    }

    @Singleton
    Scenario thirdToolIsRefused() {
        return Scenario.of("Limits", "A third tool is refused", s -> {
                    var bob = s.given("Bob is a member", t -> member("Bob"));
                    s.loop(
                            "Bob borrows two tools",
                            List.of("Spade", "Rake"),
                            (each, name) -> each.act(
                                    "he borrows it",
                                    t -> shelf.lend(stock(t, name).id(), bob.get())));
                    var hoe = s.given("a hoe on the shelf", t -> stock(t, "Hoe"));
                    s.then("he cannot borrow it", t -> {
                        t.checkThrows(
                                "a third loan",
                                LendingRefused.class,
                                () -> shelf.lend(hoe.get().id(), bob.get()));
                        t.check("tool", hoe.get(), shelf.find(hoe.get().id()));
                    });
                })
                .withSlice("Lend a tool");
    }

    private Tool stock(StepContext step, String name) {
        return step.cleanUp(shelf.add(name), shelf::remove);
    }

    private static String member(String name) {
        return name + " " + UUID.randomUUID().toString().substring(0, 8);
    }
}
