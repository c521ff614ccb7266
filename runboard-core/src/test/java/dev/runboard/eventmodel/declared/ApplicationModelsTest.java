package dev.runboard.eventmodel.declared;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.eventmodel.EventModel;
import dev.runboard.eventmodel.EventModelProvider;
import dev.runboard.eventmodel.Slice;
import dev.runboard.eventmodel.SliceKind;
import dev.runboard.eventmodel.declared.HostBeans.Listener;
import dev.runboard.eventmodel.document.ModelDocument;
import dev.runboard.eventmodel.document.SliceDocument;
import dev.runboard.eventmodel.document.TypeName;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApplicationModelsTest {
    record Place() {}

    sealed interface OrderEvent {}

    record Placed() implements OrderEvent {}

    record Shipped() implements OrderEvent {}

    record Invoiced() {}

    static class Orders {
        @Slice(
                value = "Place order",
                kind = SliceKind.COMMAND,
                command = Place.class,
                emits = Placed.class,
                pending = "Refuses an empty one")
        void place() {}
    }

    @Slice(value = "List orders", chapter = "Sales")
    @Slice(value = "List orders", kind = SliceKind.VIEW)
    static class OrderList {}

    static class Billing {}

    interface Mailer {
        @Slice(value = "Thank the buyer", model = "Mail")
        void thank();
    }

    abstract static class SmtpMailer implements Mailer {}

    private final List<String> warnings = new ArrayList<>();
    private ClassLoader loader = getClass().getClassLoader();

    private List<ModelDocument> describe(HostBeans beans, EventModel... models) {
        List<EventModelProvider> providers =
                Stream.of(models).<EventModelProvider>map(model -> () -> model).toList();
        Description said = ApplicationModels.describe("shop", List.of(() -> providers), () -> beans, loader);
        said.mistakes().forEach(mistake -> warnings.add(mistake.text()));
        return said.documents();
    }

    private static HostBeans listening(Listener... listeners) {
        return new HostBeans(Stream.of(listeners).<Class<?>>map(Listener::owner).toList(), List.of(listeners));
    }

    private static Listener listener(Class<?> owner, Class<?> event) {
        return new Listener(owner, "on", List.of(event), List.of(void.class));
    }

    private static List<TypeName> types(Class<?>... classes) {
        return Stream.of(classes).map(TypeName::of).toList();
    }

    @Test
    void anApplicationThatSaysNothingHasNoModel() {
        assertThat(describe(new HostBeans(List.of(Billing.class), List.of()))).isEmpty();
    }

    @Test
    void theBuilderTakesClassesOrNamesAndKeepsSilenceApartFromNone() {
        ModelDocument model = describe(HostBeans.NONE, EventModel.of(m -> {
                    m.chapter("Sales")
                            .commandSlice("Place order")
                            .trigger("Basket")
                            .command(Place.class)
                            .emits(Placed.class, "Paid")
                            .error();
                    m.chapter("Stock")
                            .viewSlice("Stock level")
                            .readModel("Level")
                            .specifiedBy("Stock/Counts");
                    m.automationSlice("Reorder");
                    m.translationSlice("Hear the carrier").externalSystem("Carrier");
                }))
                .get(0);

        assertThat(model)
                .extracting("name", "chapters", "partial")
                .containsExactly("shop", List.of("Sales", "Stock"), false);
        assertThat(model.slices()).extracting(SliceDocument::kind).containsExactly(SliceKind.values());
        SliceDocument first = model.slices().get(0);
        assertThat(first.emits()).containsExactly(TypeName.of(Placed.class), TypeName.named("Paid"));
        assertThat(first.errors()).isEmpty();
        assertThat(first.consumes()).isNull();
        assertThat(model.slices().get(1).specifications()).containsExactly("Stock/Counts");
        assertThat(warnings).isEmpty();
    }

    @Test
    void buildersAndAnnotationsAddUpInOneDocument() {
        List<ModelDocument> documents = describe(
                new HostBeans(List.of(OrderList.class, Orders.class), List.of()),
                EventModel.of(m -> m.chapter("Sales").slice("Place order").emits("Placed")),
                EventModel.of(m -> m.slice("place-order").emits(Invoiced.class)));

        assertThat(documents).hasSize(1);
        assertThat(documents.get(0).slices())
                .extracting("name", "kind", "chapter", "handlers", "projections", "emits", "pending")
                .containsExactly(
                        tuple(
                                "Place order",
                                SliceKind.COMMAND,
                                "Sales",
                                types(Orders.class),
                                null,
                                types(Placed.class, Invoiced.class),
                                List.of("Refuses an empty one")),
                        tuple("List orders", SliceKind.VIEW, "Sales", null, types(OrderList.class), null, null));
    }

    @Test
    void classesGivenToTheBuilderAreReadWithWhatTheyImplement() {
        List<ModelDocument> documents = describe(
                HostBeans.NONE,
                EventModel.named(
                        "Store",
                        m -> m.annotated(SmtpMailer.class).slice("Place order").handler(Orders.class)));

        assertThat(documents).extracting(ModelDocument::name).containsExactly("Store", "Mail");
        assertThat(documents.get(0).slices().get(0).commands()).isEqualTo(types(Place.class));
        assertThat(documents.get(1).slices().get(0).handlers()).isEqualTo(types(SmtpMailer.class));
    }

    @Test
    void whatNamesNoModelJoinsTheOnlyOneThatIsNamed() {
        assertThat(describe(
                        listening(listener(Orders.class, Shipped.class)),
                        EventModel.named("Store", m -> m.slice("Browse"))))
                .extracting("name", "partial")
                .containsExactly(tuple("Store", false), tuple("Store", true));
    }

    @Test
    void eachMistakeIsAWarningAndCostsOnlyItself() {
        List<ModelDocument> documents = describe(
                HostBeans.NONE,
                EventModel.of(m -> {
                    m.chapter(null)
                            .commandSlice("Place order")
                            .command(new Place(), null, " ", Place.class)
                            .pending("");
                    m.viewSlice("Place order");
                    m.annotated((Class<?>) null).slice(" ").emits("Lost");
                    throw new NoClassDefFoundError("Gone");
                }),
                EventModel.of(null),
                null,
                EventModel.named("", m -> m.slice("Ship")));

        assertThat(documents.get(0).slices())
                .extracting("name", "kind", "commands")
                .containsExactly(
                        tuple("Place order", SliceKind.COMMAND, types(Place.class)), tuple("Ship", null, null));
        assertThat(warnings).hasSize(12);
        assertThat(String.join("\n", warnings))
                .contains(
                        "A chapter has no name",
                        "$Place for \"command\". Give a class or a name.",
                        "two kinds, \"command\" and \"view\"",
                        "A slice has no name",
                        "NoClassDefFoundError: Gone",
                        "The model is null");
    }

    @Test
    void aListenerJoinsTheSliceThatNamesItsClassInAPartialDocument() {
        var billing = new Listener(Billing.class, "on", List.of(Shipped.class), List.of(Invoiced.class));

        ModelDocument found = describe(
                        listening(billing),
                        EventModel.of(m -> m.automationSlice("Invoice").handler("Billing")))
                .get(1);

        assertThat(found.partial()).isTrue();
        assertThat(found.slices())
                .extracting("name", "kind", "consumes", "emits")
                .containsExactly(tuple("Invoice", null, types(Shipped.class), types(Invoiced.class)));
    }

    @Test
    void anyOtherListenerIsASliceWithNoKindAndASealedTypeStandsForItsEvents() {
        assertThat(describe(listening(listener(Billing.class, OrderEvent.class)))
                        .get(0)
                        .slices())
                .extracting("name", "kind", "handlers", "consumes", "emits")
                .containsExactly(tuple(
                        "Billing on OrderEvent", null, types(Billing.class), types(Placed.class, Shipped.class), null));
    }

    @Test
    void aClassOfSeveralSlicesListensOnlyForThoseThatConsumeTheEvent() {
        List<ModelDocument> documents = describe(
                listening(listener(Billing.class, OrderEvent.class), listener(Billing.class, Invoiced.class)),
                EventModel.of(m -> {
                    m.viewSlice("Due").projection(Billing.class).consumes(Placed.class);
                    m.viewSlice("Payable").projection(Billing.class).consumes("Shipped");
                    m.commandSlice("Refund").handler(Billing.class);
                }));

        assertThat(documents.get(1).slices())
                .extracting("name", "consumes")
                .containsExactlyInAnyOrder(
                        tuple("Due", types(Placed.class)),
                        tuple("Payable", List.of(TypeName.named("Shipped"))),
                        tuple("Billing on Invoiced", types(Invoiced.class)));
    }

    @Test
    void anAnnotatedListenerMethodJoinsItsOwnSlice() {
        var thanks = new Listener(SmtpMailer.class, "thank", List.of(Placed.class), List.of());

        assertThat(describe(
                        listening(thanks), EventModel.of(m -> m.slice("Remind").handler(SmtpMailer.class))))
                .filteredOn(ModelDocument::partial)
                .singleElement()
                .satisfies(found -> {
                    assertThat(found.name()).isEqualTo("Mail");
                    assertThat(found.slices()).extracting("name").containsExactly("Thank the buyer");
                });
    }

    @Test
    void frameworkEventsFrameworkBeansAndIgnoredClassesAreLeftOut() {
        HostBeans beans = listening(
                listener(Billing.class, Object.class),
                listener(Thread.class, Placed.class),
                listener(Place.class, Placed.class));

        assertThat(describe(beans, EventModel.of(m -> m.ignoreListeners(Place.class))))
                .isEmpty();
    }

    public static class Service implements EventModelProvider {
        @Override
        public EventModel eventModel() {
            return EventModel.of(m -> m.slice("Served"));
        }
    }

    @Test
    void providersAreFoundAsServicesAndAMissingOneCostsOnlyItself(@TempDir Path folder) throws IOException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.write(
                services.resolve(EventModelProvider.class.getName()),
                List.of("com.acme.Gone", Service.class.getName()));
        try (var withServices = new URLClassLoader(new URL[] {folder.toUri().toURL()}, loader)) {
            loader = withServices;

            assertThat(describe(HostBeans.NONE).get(0).slices())
                    .extracting("name")
                    .containsExactly("Served");
            assertThat(warnings).singleElement().asString().contains("com.acme.Gone");
        }
    }
}
