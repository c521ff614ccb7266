package dev.runboard.servlet.spring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.engine.EnclosedRun;
import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent;
import dev.runboard.event.TestEvent;
import dev.runboard.event.TestEvent.Touched;
import dev.runboard.eventmodel.Slice;
import dev.runboard.eventmodel.SliceKind;
import dev.runboard.eventmodel.declared.ApplicationModels;
import dev.runboard.eventmodel.declared.Description;
import dev.runboard.eventmodel.document.SliceDocument;
import dev.runboard.eventmodel.document.TypeName;
import dev.runboard.scenario.Action;
import dev.runboard.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.FactoryBean;
import org.springframework.context.ApplicationEvent;
import org.springframework.context.ApplicationListener;
import org.springframework.context.PayloadApplicationEvent;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Lazy;
import org.springframework.context.event.ContextRefreshedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.context.event.SimpleApplicationEventMulticaster;
import org.springframework.core.env.MapPropertySource;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.annotation.EnableAsync;

/** What a real Spring context tells of its listeners, and of the events that pass through it. */
class SpringSourcesTest {
    record Placed() {}

    record Paid() {}

    record Invoiced() {}

    record Changed<T>(T what) {}

    @SuppressWarnings("serial")
    static class Shipped extends ApplicationEvent {
        Shipped() {
            super("warehouse");
        }
    }

    static class Billing {
        @EventListener
        List<Invoiced> on(Placed placed) {
            return List.of(new Invoiced());
        }

        @EventListener({Paid.class, ContextRefreshedEvent.class})
        void refresh() {}

        @EventListener
        void started(ContextRefreshedEvent event) {}
    }

    abstract static class Reaction<E> {
        @EventListener
        public CompletableFuture<Paid[]> on(E event) {
            return new CompletableFuture<>();
        }
    }

    static class Collector extends Reaction<Invoiced> {}

    static class Index {
        @Async
        @EventListener
        public void on(Changed<Placed> changed) {}
    }

    /** Has an interface, so its proxy is the JDK's and no subclass. */
    static class Tracker implements ApplicationListener<Shipped> {
        @Async
        @Override
        public void onApplicationEvent(Shipped event) {}
    }

    @Slice(value = "Archive", kind = SliceKind.AUTOMATION)
    static class NeverMade implements ApplicationListener<PayloadApplicationEvent<Changed<Paid>>> {
        NeverMade() {
            throw new AssertionError("A lazy bean was created");
        }

        @Override
        public void onApplicationEvent(PayloadApplicationEvent<Changed<Paid>> event) {}
    }

    @EnableAsync
    static class Wiring {
        int made;

        @Bean
        ApplicationListener<Shipped> notifier() {
            return event -> {};
        }

        @Bean
        @Lazy
        FactoryBean<?> unknown() {
            made++;
            throw new IllegalStateException();
        }
    }

    private static List<String> names(List<TypeName> types) {
        return types == null ? null : types.stream().map(TypeName::name).toList();
    }

    private static AnnotationConfigApplicationContext start(String enabled, Class<?>... beans) {
        var context = new AnnotationConfigApplicationContext();
        context.getEnvironment()
                .getPropertySources()
                .addFirst(new MapPropertySource("test", Map.of("runboard.enabled", enabled)));
        context.register(TouchesAutoConfiguration.class);
        context.register(beans);
        context.refresh();
        return context;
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
    void everyKindOfListenerIsDiscoveredAndNoLazyBeanIsMade() {
        try (var context = start("true", Wiring.class, Billing.class, Collector.class, Index.class, Tracker.class)) {
            context.registerBean(NeverMade.class, definition -> definition.setLazyInit(true));
            int made = context.getBean(Wiring.class).made;

            Description said = ApplicationModels.describe(
                    "shop", List.of(), () -> SpringBeans.of(context), getClass().getClassLoader());

            assertThat(said.mistakes()).isEmpty();
            assertThat(context.getBean(Wiring.class).made).isEqualTo(made);
            assertThat(said.documents().get(1).slices())
                    .extracting(SliceDocument::name, slice -> names(slice.consumes()), slice -> names(slice.emits()))
                    .containsExactlyInAnyOrder(
                            tuple("Billing on Placed", List.of("Placed"), List.of("Invoiced")),
                            tuple("Billing on Paid", List.of("Paid"), null),
                            tuple("Collector on Invoiced", List.of("Invoiced"), List.of("Paid")),
                            tuple("Index on Changed", List.of("Changed"), null),
                            tuple("Tracker on Shipped", List.of("Shipped"), null),
                            tuple("Wiring on Shipped", List.of("Shipped"), null),
                            tuple("Archive", List.of("Changed"), null));
        }
    }

    @Test
    void theApplicationsEventsAreTouchedAndTheFrameworksAreNot() {
        try (var context = start("true", Billing.class)) {
            assertThat(touchedBy(
                            t -> Stream.of(new Placed(), new Shipped(), "some text", new ContextRefreshedEvent(context))
                                    .forEach(context::publishEvent)))
                    .containsExactly("Placed", "Invoiced", "Shipped");
        }
    }

    static class Deferring {
        final List<Runnable> deliveries = new ArrayList<>();

        @Bean
        SimpleApplicationEventMulticaster applicationEventMulticaster() {
            var multicaster = new SimpleApplicationEventMulticaster();
            multicaster.setTaskExecutor(deliveries::add);
            return multicaster;
        }
    }

    @Test
    void aMulticastersExecutorStillGetsTheHostsListenersAndOnlyThose() {
        try (var context = start("true", Deferring.class, Billing.class)) {
            List<Runnable> deliveries = context.getBean(Deferring.class).deliveries;
            deliveries.clear();

            assertThat(touchedBy(t -> context.publishEvent(new Placed()))).containsExactly("Placed");
            assertThat(deliveries).hasSize(1);
        }
    }

    @Test
    void switchedOffThereIsNoListenerAndAnUnreadableSettingStopsNothing() {
        try (var off = start("false", Billing.class);
                var unreadable = start("${not.set}", Billing.class)) {
            assertThat(off.getBeansOfType(TouchListener.class)).isEmpty();
            assertThat(unreadable.isActive()).isTrue();
        }
    }
}
