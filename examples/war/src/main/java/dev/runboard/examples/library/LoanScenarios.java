package dev.runboard.examples.library;

import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import java.util.List;
import java.util.UUID;

/** Named in {@code META-INF/services}. Each scenario works on a book of its own, and withdraws it afterwards. */
public final class LoanScenarios implements ScenarioProvider {
    private final Shelf shelf = Shelf.LIBRARY;

    @Override
    public List<Scenario> scenarios() {
        return List.of(
                lendsAndTakesBack().withSlice("Lend a book").withSlice("Return a book"),
                refusesAStrayReturn().withSlice("Return a book"),
                lendsTheLastCopyOnce().withSlice("Lend a book"));
    }

    private Scenario lendsAndTakesBack() {
        return Scenario.of("Loans", "Lends and takes back", s -> {
            var book = s.given("a book with 2 copies", t -> t.cleanUp(newBook(2), shelf::withdraw));
            s.act("Alice borrows it", t -> t.check("lent", true, shelf.lend(book.get())));
            s.then("1 copy is in", t -> t.check("copies", 1, shelf.copiesIn(book.get())));
            s.act("Alice returns it", t -> t.check("taken back", true, shelf.takeBack(book.get())));
            s.then("2 copies are in", t -> t.check("copies", 2, shelf.copiesIn(book.get())));
        });
    }

    private Scenario refusesAStrayReturn() {
        return Scenario.of("Loans", "Refuses a book that was never lent", s -> {
            var book = s.given("a book with 1 copy", t -> t.cleanUp(newBook(1), shelf::withdraw));
            var taken = s.when("Bob returns one", t -> shelf.takeBack(book.get()));
            s.then("it is refused", t -> {
                t.check("taken back", false, taken.get());
                t.check("copies", 1, shelf.copiesIn(book.get()));
            });
        });
    }

    private Scenario lendsTheLastCopyOnce() {
        return Scenario.of("Loans", "Gives the last copy to one reader", s -> {
            var book = s.given("a book with 1 copy", t -> t.cleanUp(newBook(1), shelf::withdraw));
            s.parallel("two readers ask at once", p -> {
                var alice = p.when("Alice asks", t -> shelf.lend(book.get()));
                var bob = p.when("Bob asks", t -> shelf.lend(book.get()));
                p.then("one of them has it", t -> t.check("Bob has it", !alice.get(), bob.get()));
            });
            s.then("no copy is in", t -> t.eventually("copies", 0, () -> shelf.copiesIn(book.get())));
        });
    }

    private String newBook(int copies) {
        String title = "Test book " + UUID.randomUUID();
        shelf.acquire(title, copies);
        return title;
    }
}
