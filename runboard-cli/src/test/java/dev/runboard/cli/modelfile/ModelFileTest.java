package dev.runboard.cli.modelfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.eventmodel.document.ModelDocument;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModelFileTest extends Reading {
    private static final String EMLANG = "slices:\r\n  Café:\r\n";

    private ModelDocument at(String path) throws IOException {
        Path file = folder.resolve(path);
        Files.createDirectories(file.getParent());
        return ModelFile.read(Files.writeString(file, EMLANG), null, null).document();
    }

    private void cloneOf(String repository, String name) throws IOException {
        Path git = Files.createDirectories(folder.resolve(name).resolve(".git"));
        Files.writeString(git.resolve("HEAD"), "ref: refs/heads/main\n");
        Files.writeString(git.resolve("config"), "[remote \"origin\"]\nurl = git@example.com:" + repository + ".git\n");
    }

    @Test
    void aFileIsTheSameSourceInEveryCloneAndNoOtherFileIs() throws IOException {
        cloneOf("acme/shop", "one");
        cloneOf("acme/shop", "two");
        cloneOf("acme/till", "three");
        ModelDocument first = at("one/docs/model.yaml");

        assertThat(first.name()).isEqualTo("shop");
        assertThat(first.checkout().branch()).isEqualTo("main");
        assertThat(at("two/docs/model.yaml").source()).isEqualTo(first.source()).isEqualTo("acme/shop/docs/model.yaml");
        assertThat(at("one/orders.emlang.yml").name()).isEqualTo("orders");
        String deep = "/deep".repeat(30) + "/model.yaml";
        assertThat(List.of(first, at("one/model.yaml"), at("three/docs/model.yaml"), at("a" + deep), at("b" + deep)))
                .map(ModelDocument::source)
                .doesNotHaveDuplicates();
    }

    @Test
    void runboardsOwnDocumentKeepsItsNamesAndItsEmptyLists() throws IOException {
        ModelDocument model = read("""
                {"name": "bank", "source": "wall", "partial": true, "slices": [{"name": "Open", "emits": [], "commands": ["Open"]}]}
                """);
        assertThat(List.of(model.name(), model.source(), model.partial())).isEqualTo(List.of("bank", "wall", true));
        assertThat(said(model)).containsExactly("Open,commands:[Open],emits:[]");
        assertThat(ModelFile.read(folder.resolve("shop.txt"), "other", null)
                        .document()
                        .name())
                .isEqualTo("other");
        assertThat(faultOf("{\"slices\": [\n{\"name\": \"Open\",\n\"emit\": []}]}"))
                .startsWith("shop.txt, line 3, at slices[0].emit: ")
                .contains("emits");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkIsHeeded(String encoding) throws IOException {
        for (String text : List.of(EMLANG, "{\"slices\": [{\"title\": \"Café\"}]}")) {
            Path file = Files.writeString(folder.resolve("marked"), "\uFEFF" + text, Charset.forName(encoding));
            assertThat(said(ModelFile.read(file, null, null).document())).containsExactly("Café");
        }
    }

    @Test
    void whatIsNoModelIsRefused() throws IOException {
        assertThat(faultOf("# nothing yet\n")).contains("it is empty");
        assertThat(faultOf("{\"title\": \"A report\"}")).contains("it is no Event Model");
        assertThat(faultOf("<project/>")).contains("it is no Event Model");
        Path latin = Files.writeString(folder.resolve("latin"), EMLANG, Charset.forName("ISO-8859-1"));
        assertThatThrownBy(() -> ModelFile.read(latin, null, null)).hasMessageContaining("UTF-8");
        try (RandomAccessFile huge = new RandomAccessFile(latin.toFile(), "rw")) {
            huge.setLength(40 << 20);
        }
        assertThatThrownBy(() -> ModelFile.read(latin, null, null)).hasMessageContaining("larger than 32 MB");
    }
}
