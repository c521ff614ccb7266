package dev.runboard.cli.modelfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.runboard.eventmodel.SliceKind;
import dev.runboard.eventmodel.document.ModelDocument;
import dev.runboard.eventmodel.document.SliceDocument;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class BoardExportTest extends Reading {
    private static final Path CORPUS = Path.of(System.getProperty("corpus", "../../shared/corpus"), "event-model");

    private ModelDocument board(String json) throws IOException {
        return read(json.replace('\'', '"'));
    }

    @Test
    void slicesFollowTheirIndexAndKeepARepeatedTitle() throws IOException {
        ModelDocument model = board("""
                {'context': 'Shop', 'slices': [
                  {'title': 'No index', 'context': 'Shop', 'sliceType': 'UNDEFINED'},
                  {'title': 'slice: Cart', 'index': 10, 'context': 'Shop', 'description': 'Second'},
                  {'title': 'slice:Cart', 'index': 9, 'specifications': [{'title': 'spec: Adds'}, {'title': 'Adds'}]}]}
                """);
        assertThat(model.name()).isEqualTo("Shop");
        assertThat(said(model))
                .containsExactly("Cart,pending:[Adds,Adds (2)]", "Cart (2),description:Second", "No index");
    }

    @Test
    void anArrowCountsFromEitherEndAndACopyIsItsOriginal() throws IOException {
        assertThat(said(board("""
                {'slices': [
                  {'title': 'Order', 'sliceType': 'STATE_CHANGE', 'aggregates': ['default'],
                   'commands': [{'id': 'c', 'title': 'Place', 'aggregate': 'default', 'apiEndpoint': 'POST /orders',
                     'dependencies': [{'id': 'far', 'type': 'OUTBOUND', 'title': 'Priced', 'elementType': 'EVENT'}]}],
                   'events': [{'id': 'e', 'title': 'Placed', 'aggregate': 'Order',
                     'dependencies': [{'id': 'r', 'type': 'OUTBOUND', 'title': 'Stale', 'elementType': 'READMODEL'}]}]},
                  {'title': 'To do', 'commands': [], 'readmodels': [{'id': 'r', 'title': 'Open orders'}]},
                  {'title': 'History', 'events': [{'id': 'e2', 'linkedId': 'e', 'title': 'Placed (copy)'}],
                   'readmodels': [{'title': 'All orders'}]},
                  {'title': 'Ship', 'commands': [{'title': 'Ship'}], 'events': [{'title': 'Shipped'}],
                   'processors': [{'title': 'Shipper', 'dependencies': [{'id': 'r', 'type': 'INBOUND'}]}]}]}
                """)))
                .containsExactly(
                        "Order,kind:command,triggers:[POST /orders],commands:[Place],aggregates:[Order],emits:[Placed,Priced]",
                        "To do,kind:view,commands:[],consumes:[Placed],readModels:[Open orders]",
                        "History,kind:view,emits:[],consumes:[Placed],readModels:[All orders]",
                        "Ship,kind:automation,triggers:[Shipper],commands:[Ship],emits:[Shipped],readModels:[Open orders]");
    }

    @Test
    void anExternalEventComesInUnlessTheSlicesCommandSendsIt() throws IOException {
        assertThat(said(board("""
                {'title': 'Pay', 'sliceType': 'AUTOMATION', 'commands': [{'id': 'c', 'title': 'Confirm'}], 'events': [
                  {'title': 'Card charged', 'context': 'EXTERNAL', 'service': 'Acquirer'},
                  {'title': 'Receipt sent', 'context': 'EXTERNAL', 'dependencies': [{'id': 'c', 'type': 'INBOUND'}]}]}
                """)))
                .containsExactly(
                        "Pay,kind:automation,commands:[Confirm],emits:[Receipt sent],consumes:[Card charged],externalSystems:[Acquirer]");
    }

    @Test
    void aChapterIsTheSlicesOwnOrItsGroupOrItsContext() throws IOException {
        assertThat(board("""
                {'sliceGroups': [{'title': 'Checkout', 'sliceIds': ['1', '2']}], 'slices': [
                  {'id': '1', 'title': 'A', 'context': 'Sales', 'chapter': 'Own'},
                  {'id': '2', 'title': 'B', 'context': 'Sales'},
                  {'id': '3', 'title': 'C', 'context': 'Stock'}]}
                """).slices()).map(SliceDocument::chapter).containsExactly("Own", "Checkout", "Stock");
    }

    @Test
    void aFaultIsWhereTheFileHasItWhateverTheOrder() {
        assertThat(
                        faultOf(
                                "{\"slices\": [\n{\"title\": \"A\", \"index\": 2,\n\"events\": [{\"id\": \"e\"}]},\n{\"title\": \"B\", \"index\": 1}]}"))
                .startsWith("shop.txt, line 3, at slices[0].events[0].title: a name is missing");
        assertThat(faultOf(
                        "{\"title\": \"A\", \"events\": [{\"title\": \"E\", \"dependencies\": [{\"type\": \"IN\"}]}]}"))
                .contains("at events[0].dependencies[0].type: found \"IN\"");
        assertThat(faultOf("{\"slices\": [{\"title\": \"A\", \"index\": \"first\"}]}"))
                .contains("at slices[0].index: found \"first\"");
        assertThat(faultOf("{\"slices\": [\n{\"title\": \"A\",\n\"title\": \"B\"}]}"))
                .contains("line 3: the key \"title\" is also on line 2");
        assertThat(faultOf("{\"slices\": [\n{\"title\": \"A")).contains("line 2: it is not valid JSON");
    }

    @Test
    void realExportsAreRead() {
        assumeTrue(Files.exists(CORPUS), "There is no corpus at " + CORPUS.toAbsolutePath());
        ModelDocument whole =
                ModelFile.read(CORPUS.resolve("board-export.json"), null, null).document();
        ModelDocument single =
                ModelFile.read(CORPUS.resolve("single-slice.json"), null, null).document();

        assertThat(whole.slices())
                .map(SliceDocument::kind)
                .containsExactly(SliceKind.COMMAND, SliceKind.VIEW, SliceKind.COMMAND);
        assertThat(whole.slices()).allMatch(slice -> !slice.name().startsWith("slice") && slice.chapter() == null);
        assertThat(whole.slices().get(1).consumes())
                .hasSize(1)
                .isEqualTo(whole.slices().get(0).emits());
        assertThat(single.slices()).isEqualTo(whole.slices().subList(0, 1));
        assertThat(single.name()).isEqualTo(whole.name());
        assertThat(single.source()).isNotEqualTo(whole.source());
    }
}
