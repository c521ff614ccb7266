package dev.runboard.eventmodel.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.json.Json;
import dev.runboard.trouble.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentReaderTest {
    private static ModelDocument read(String json) {
        return DocumentReader.read(json.replace('\'', '"').getBytes(UTF_8));
    }

    private static String withSlice(String slice) {
        return "{'name':'Bank','source':'design','slices':[{'name':'Open account'}," + slice + "]}";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'name':' '}                                 | slices[1].name: it is blank
            {'kind':'view'}                              | slices[1].name: it is missing
            {'name':'OpenAccount'}                       | slices[1].name: "OpenAccount" is the same name as slices[0].name
            null                                         | slices[1]: it is null
            {'name':7}                                   | slices[1].name: it is a number. Write a string
            {'name':'A','kind':'veiw'}                   | slices[1].kind: "veiw" is no kind of slice. Did you mean "view"?
            {'name':'A','kind':'saga'}                   | slices[1].kind: "saga" is no kind of slice. Use one of command, view
            {'name':'A','emit':null}                     | slices[1].emit: there is no such field. Did you mean "emits"?
            {'name':'A','read_model':[]}                 | slices[1].read_model: there is no such field. Did you mean "readModels"?
            {'name':'A','emits':[],'emits':[]}           | slices[1].emits: the field stands twice
            {'name':'A','emits':'X'}                     | slices[1].emits: it is a string. Write a list
            {'name':'A','emits':['X',[]]}                | slices[1].emits[1]: it is a list
            {'name':'A','emits':['X y','xY']}            | slices[1].emits[1]: "xY" is the same name as slices[1].emits[0]
            {'name':'A','emits':[{'fullName':'a.X'}]}    | slices[1].emits[0].name: it is missing
            {'name':'A','pending':['']}                  | slices[1].pending[0]: it is blank
            {'name':'A','emits':['X',}                   | slices[1].emits[1]: this is not JSON, at line 1
            """)
    void aFaultIsNamedByItsPath(String slice, String message) {
        assertThatThrownBy(() -> read(withSlice(slice)))
                .isInstanceOf(Refusal.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void soIsAFaultOfTheWhole() {
        assertThatThrownBy(() -> read("")).hasMessageStartingWith("document: it is empty");
        assertThatThrownBy(() -> read("[]")).hasMessageStartingWith("document: it is a list");
        assertThatThrownBy(() -> read("{'name':'Bank','slices':[]}")).hasMessageStartingWith("source: it is missing");
        assertThatThrownBy(() -> read(withSlice("{'name':'A'}") + "{}"))
                .hasMessageStartingWith("document: more follows");
    }

    @Test
    void aLimitIsRefusedBeforeTheRestIsRead() {
        assertThatThrownBy(() -> read(withSlice("{'name':'A'},".repeat(10_000) + "not JSON")))
                .hasMessageStartingWith("slices: it has more than 10000 entries");
        assertThatThrownBy(() -> read(withSlice("{'name':'" + "x".repeat(301) + "'}")))
                .hasMessageStartingWith("slices[1].name: it has 301 characters");
    }

    @Test
    void aDocumentWithAByteOrderMarkIsReadAndWrittenWithoutLoss() {
        ModelDocument document = read("\uFEFF"
                + withSlice("{'name':'口座','chapter':null,'commands':[],'emits':['X',{'name':'Y','fullName':'a.Y'}]}"));

        SliceDocument slice = document.slices().get(1);
        assertThat(slice.emits()).containsExactly(TypeName.named("X"), new TypeName("Y", "a.Y"));
        assertThat(slice.commands()).isEmpty();
        assertThat(slice.consumes()).isNull();
        assertThat(DocumentReader.read(Json.write(document))).isEqualTo(document);
    }

    @Property(tries = 1000, seed = "6")
    void anyChangeToADocumentGivesAModelOrAPath(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> tokens = new ArrayList<>(List.of(
                withSlice("{'name':'A','kind':'view','emits':['X',{'name':'Y','fullName':'a.Y'}],'pending':['P']}")
                        .split("(?<=[:,\\[{])|(?=[,\\]}])")));
        List<String> others = List.of(
                "null", "7", "true", "''", "[]", "{}", "'name':", "'checkout':", "[", "}", ",", "\0", "'\\ud800'", "");
        for (int n = random.nextInt(3); n >= 0; n--) {
            tokens.set(random.nextInt(tokens.size()), others.get(random.nextInt(others.size())));
        }
        try {
            ModelDocument document = read(String.join("", tokens));
            assertThat(DocumentReader.read(Json.write(document))).isEqualTo(document);
        } catch (Refusal refusal) {
            assertThat(refusal.getMessage())
                    .matches("(?s)(document|[^ .:]+(\\.[^:]*)?): .+[.?]")
                    .doesNotContain("com.fasterxml", "dev.runboard");
        }
    }
}
