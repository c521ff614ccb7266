package dev.runboard.eventmodel.merge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.eventmodel.document.DocumentReader;
import dev.runboard.eventmodel.document.Names;
import dev.runboard.eventmodel.document.Role;
import dev.runboard.eventmodel.view.Hotspot;
import dev.runboard.eventmodel.view.MergedModel;
import dev.runboard.eventmodel.view.MergedSlice;
import dev.runboard.eventmodel.view.SliceElement;
import dev.runboard.eventmodel.view.SourceKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MergeTest {
    private static DeclaredSource source(String name, String more, String slices) {
        String json = "{'name':'Bank','source':'" + name + "'," + more + "'slices':[" + slices + "]}";
        return new DeclaredSource(
                SourceKind.PUSHED,
                0,
                DocumentReader.read(json.replace('\'', '"').getBytes(UTF_8)));
    }

    private static MergedModel merge(List<DeclaredSource> sources) {
        return Merge.of(ModelSources.of("Bank", sources, List.of())).model();
    }

    private static MergedModel merge(String... slices) {
        return merge(IntStream.range(0, slices.length)
                .mapToObj(n -> source("s" + n, "", slices[n]))
                .toList());
    }

    private static List<String> arrows(MergedModel model) {
        return model.links().stream()
                .map(link -> {
                    MergedSlice from = model.slices().get(link.fromSlice());
                    MergedSlice to = model.slices().get(link.toSlice());
                    return from.name() + "."
                            + from.elements().get(link.fromElement()).name() + ">" + to.name() + "."
                            + to.elements().get(link.toElement()).name();
                })
                .toList();
    }

    @Test
    void slicesAndTypesJoinWhateverTheirCaseAndSpacing() {
        MergedModel model = merge(
                "{'name':'Register customer','emits':['Customer registered'],'triggers':['Form'],'description':'One'}",
                "{'name':'RegisterCustomer','emits':[{'name':'CustomerRegistered','fullName':'a.CustomerRegistered'}],'triggers':[],'description':'Two','commands':['Register']}");

        MergedSlice slice = model.slices().get(0);
        assertThat(model.slices()).hasSize(1);
        assertThat(slice.elements())
                .hasSize(3)
                .contains(new SliceElement(
                        Role.EMITS, "Customer registered", "a.CustomerRegistered", List.of("s0", "s1")));
        assertThat(slice.kind()).isNull();
        assertThat(slice.hotspots()).isEmpty();
    }

    @Test
    void namesakesFromDifferentPackagesAreNeitherJoinedNorLinked() {
        MergedModel model = merge(
                "{'name':'A','emits':[{'name':'X','fullName':'a.X'}]},{'name':'B','consumes':[{'name':'X','fullName':'c.X'}]}",
                "{'name':'A','emits':[{'name':'X','fullName':'b.X'}]}");

        assertThat(model.slices().get(0).hotspots())
                .extracting(Hotspot::text)
                .containsExactly("Sources disagree about the events that it emits: s0 says a.X; s1 says b.X.");
        assertThat(model.links()).isEmpty();
    }

    @Test
    void anEmptyListAndAnotherKindDisagree() {
        MergedModel model =
                merge("{'name':'A','kind':'view','handlers':[]}", "{'name':'A','kind':'command','handlers':['H']}");

        assertThat(model.slices().get(0).hotspots())
                .extracting(Hotspot::text)
                .containsExactly(
                        "Sources disagree about the kind of slice: s0 says view; s1 says command.",
                        "Sources disagree about its handlers: s0 says none; s1 says H.");
    }

    @Test
    void aPartialSourceDisagreesOnlyByWhatItAdds() {
        MergedModel model = merge(List.of(
                source("code", "", "{'name':'A','consumes':['X','Y']},{'name':'B','consumes':['X']}"),
                source("found", "'partial':true,", "{'name':'A','consumes':['X']},{'name':'B','consumes':['Z']}")));

        assertThat(model.slices().get(0).hotspots()).isEmpty();
        assertThat(model.slices().get(1).hotspots().get(0).claims())
                .containsExactly(
                        new Hotspot.Claim("code", List.of("X"), List.of()),
                        new Hotspot.Claim("found", List.of("Z"), List.of("Z")));
    }

    @Test
    void everySourcesOrderIsKeptWithinTheChapters() {
        MergedModel model = merge(
                List.of(
                        source("a", "", "{'name':'Z','chapter':'two'},{'name':'C'},{'name':'C2','chapter':'Two'}"),
                        source(
                                "b",
                                "'chapters':['One','Two'],",
                                "{'name':'Loose'},{'name':'C','chapter':'Two'},{'name':'D','chapter':'Two'},{'name':'A','chapter':'One'}")));

        assertThat(model.chapters()).containsExactly("One", "two");
        assertThat(model.slices()).extracting(MergedSlice::name).containsExactly("A", "Z", "C", "C2", "D", "Loose");
    }

    @Test
    void arrowsFollowEventsReadModelsAndAnAutomationsCommand() {
        MergedModel model = merge("""
                {'name':'Pay','kind':'command','commands':['Pay'],'emits':['Paid']},
                {'name':'List','kind':'view','consumes':['paid'],'readModels':['Due']},
                {'name':'Show','kind':'view','readModels':['Due']},
                {'name':'Robot','kind':'automation','readModels':['Due'],'commands':['Pay']}""");

        assertThat(arrows(model))
                .containsExactly("Pay.Paid>List.paid", "List.Due>Show.Due", "List.Due>Robot.Due", "Robot.Pay>Pay.Pay");
    }

    @Test
    void arrowsStayLinearWhenThousandsOfSlicesShareAnEvent() {
        MergedModel model = merge(IntStream.range(0, 5000)
                .mapToObj(n -> n % 2 == 0
                        ? "{'name':'S" + n + "','emits':['Audited'" + (n == 0 ? ",'Began'" : "") + "]}"
                        : "{'name':'S" + n + "','consumes':['Audited','Began']}")
                .collect(Collectors.joining(",")));

        assertThat(arrows(model)).filteredOn(arrow -> arrow.endsWith("Began")).hasSize(2500);
        assertThat(arrows(model)).filteredOn(arrow -> arrow.endsWith("Audited")).hasSizeBetween(2500, 5000);
        assertThat(model.warnings())
                .singleElement()
                .asString()
                .contains("Audited")
                .doesNotContain("Began");
    }

    @Property(tries = 100, seed = "6")
    void theOrderOfPushesDoesNotMatterAndNoSliceIsLost(@ForAll long seed) {
        Random random = new Random(seed);
        List<DeclaredSource> sources = new ArrayList<>();
        for (int n = 0; n < 4; n++) {
            String slices = some(random, "'A'", "'B'", "'C'", "'D'", "'E'").stream()
                    .map(name -> "{'name':%s,'chapter':'%s','kind':'%s','emits':%s,'consumes':%s}"
                            .formatted(
                                    random.nextBoolean() ? name : name.toLowerCase(Locale.ROOT),
                                    "pPq".charAt(random.nextInt(3)),
                                    random.nextBoolean() ? "view" : "command",
                                    types(random),
                                    types(random)))
                    .collect(Collectors.joining(","));
            sources.add(source("s" + n, "'partial':" + random.nextBoolean() + ",", slices));
        }
        MergedModel model = merge(sources);
        Collections.shuffle(sources, random);

        assertThat(merge(sources)).isEqualTo(model);
        assertThat(model.slices().stream().map(slice -> Names.key(slice.name())))
                .containsExactlyInAnyOrderElementsOf(sources.stream()
                        .flatMap(source -> source.document().slices().stream())
                        .map(slice -> Names.key(slice.name()))
                        .collect(Collectors.toSet()));
        assertThat(arrows(model)).allMatch(arrow -> arrow.matches(".\\.(.)>.\\.\\1"));
    }

    private static List<String> types(Random random) {
        return some(random, "'X'", "'Y'", "{'name':'X','fullName':'a.X'}", "{'name':'X','fullName':'b.X'}");
    }

    private static List<String> some(Random random, String... all) {
        List<String> shuffled = new ArrayList<>(List.of(all));
        Collections.shuffle(shuffled, random);
        return shuffled.subList(0, random.nextInt(all.length + 1));
    }
}
