package dev.runboard.micronaut;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.engine.EnclosedRun;
import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.event.TestEvent.Touched;
import dev.runboard.eventmodel.EventModel;
import dev.runboard.eventmodel.Slice;
import dev.runboard.eventmodel.SliceKind;
import dev.runboard.eventmodel.document.ModelDocument;
import dev.runboard.eventmodel.document.TypeName;
import dev.runboard.mount.Console;
import dev.runboard.scenario.Action;
import dev.runboard.scenario.Scenario;
import io.micronaut.context.ApplicationContext;
import io.micronaut.context.annotation.Factory;
import io.micronaut.context.annotation.Requires;
import io.micronaut.context.event.ApplicationEventListener;
import io.micronaut.context.event.ApplicationEventPublisher;
import io.micronaut.context.event.StartupEvent;
import io.micronaut.runtime.event.annotation.EventListener;
import io.micronaut.scheduling.annotation.Async;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a real Micronaut context tells of its listeners, and of the events that pass through it. */
class EventSourcesTest {
    private static final String ON = "test.event-sources";

    record Placed() {}

    record Paid() {}

    record Shipped() {}

    record Unheard() {}

    @Singleton
    @Requires(property = ON)
    static class Billing {
        final List<Object> heard = new CopyOnWriteArrayList<>();

        @EventListener
        void on(Placed placed) {
            heard.add(placed);
        }

        @EventListener
        @Slice(value = "Book payment", kind = SliceKind.AUTOMATION)
        void book(Paid paid) {}

        @EventListener
        @Slice("Open the books")
        void started(StartupEvent event) {}
    }

    @Singleton
    @Requires(property = ON)
    static class Tracker implements ApplicationEventListener<Shipped> {
        Tracker() {
            throw new AssertionError("A lazy bean was created");
        }

        @Async
        @Override
        public void onApplicationEvent(Shipped event) {}
    }

    @Singleton
    @Requires(property = "never.set")
    static class SwitchedOff {
        @EventListener
        @Slice("Switched off")
        void on(Placed placed) {}
    }

    @Factory
    @Requires(property = ON)
    static class Wiring {
        @Singleton
        ApplicationEventListener<Shipped> notifier() {
            return event -> {};
        }

        @Singleton
        EventModel model() {
            return EventModel.of(model -> model.viewSlice("Track").projection(Tracker.class));
        }
    }

    @Singleton
    @Requires(property = ON)
    record Shop(
            ApplicationEventPublisher<Placed> placed,
            ApplicationEventPublisher<Unheard> unheard,
            ApplicationEventPublisher<Object> any) {}

    @TempDir
    Path home;

    private ApplicationContext start(boolean enabled) {
        return ApplicationContext.builder()
                .deduceEnvironment(false)
                .environmentPropertySource(false)
                .properties(Map.of(
                        ON,
                        true,
                        "micronaut.application.name",
                        "shop",
                        "runboard.home",
                        home.toString(),
                        "runboard.enabled",
                        enabled))
                .start();
    }

    private static List<String> touchedBy(Action action) {
        List<String> touched = new ArrayList<>();
        var sink = new EventSink() {
            @Override
            public void emit(RunEvent event) {
                if (event instanceof Touched touch) {
                    touched.add(touch.name());
                }
            }

            @Override
            public void emit(RunEvent event, long at) {
                emit(event);
            }

            @Override
            public void attach(TestEvent.Attached file, byte[] content) {
                emit(file);
            }

            @Override
            public String mask(String text) {
                return text;
            }

            @Override
            public void registerSecret(String value) {}
        };
        assertThat(EnclosedRun.run(Scenario.of("Shop", "Sells", s -> s.act("sells", action)), List.of(), true, sink)
                        .failed())
                .isEmpty();
        return touched;
    }

    @Test
    void everyKindOfListenerIsDiscoveredAndNoneIsMade() {
        try (ApplicationContext context = start(true)) {
            List<ModelDocument> documents =
                    context.getBean(Console.class).eventModels().documents();

            assertThat(documents)
                    .extracting("name", "partial")
                    .containsExactly(tuple("shop", false), tuple("shop", true));
            assertThat(documents.get(0).slices())
                    .extracting("name")
                    .containsExactly("Track", "Book payment", "Open the books");
            assertThat(documents.get(1).slices())
                    .extracting("name", "consumes")
                    .containsExactlyInAnyOrder(
                            tuple("Billing on Placed", List.of(TypeName.of(Placed.class))),
                            tuple("Book payment", List.of(TypeName.of(Paid.class))),
                            tuple("Track", List.of(TypeName.of(Shipped.class))),
                            tuple("Wiring on Shipped", List.of(TypeName.of(Shipped.class))));
        }
    }

    @Test
    void eventsAreTouchedHoweverTheyArePublishedAndAreDeliveredAsBefore() {
        try (ApplicationContext context = start(true)) {
            Shop shop = context.getBean(Shop.class);

            List<String> touched = touchedBy(t -> {
                shop.placed().publishEvent(new Placed());
                shop.unheard().publishEventAsync(new Unheard()).get();
                shop.any().publishEvent(new Paid());
                shop.any().publishEvent("some text");
                context.publishEvent(new Placed());
                context.getEventPublisher(Paid.class).publishEvent(new Paid());
            });

            assertThat(touched).containsExactly("Placed", "Unheard", "Paid", "Placed", "Paid");
            assertThat(context.getBean(Billing.class).heard).hasSize(2);
            assertThat(shop.unheard().isEmpty()).isTrue();
            assertThat(shop.placed().isEmpty()).isFalse();
        }
    }

    @Test
    void switchedOffThePublishersAreMicronautsOwn() {
        try (ApplicationContext context = start(false)) {
            assertThat(context.getBean(Shop.class).placed().getClass().getName())
                    .startsWith("io.micronaut.");
        }
    }
}
