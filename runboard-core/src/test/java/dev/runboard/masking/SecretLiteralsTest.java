package dev.runboard.masking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.RunEvent.SourceKept;
import dev.runboard.model.SourceFile;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretLiteralsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "A.java|t.secret(\"hunter2\"); // it is hunter2",
                "A.java|static final String CODE = \"hunter2\"; void a() { t.secret(CODE.strip()); }",
                "A.java|var a = \"hunter2\";\nvar b = \"x\"\n + a;\nt.secret(\n b);",
                "A.java|void enter(String user, String code) throws E { t.secret(code); } { enter(\"alice\", \"hunter2\"); }",
                "A.java|record Key(String user, String code) {} { var k = new Key(\"alice\", \"hunter2\"); t.secret(k.code()); }",
                "A.java|String code() { return \"hunter2\"; } { t.secret(code()); }",
                "A.java|for (String code : List.of(\"hunter2\")) { t.secret(code); }",
                "A.java|t.secret(System.getProperty(\"alice\", \"hunter2\")); char c = '\"';",
                "A.java|String k = \"\"\"\n  one\n  hunter2\"\"\"; t.secret(k);",
                "A.kt|val code: String = \"hunter2\"\nval user = \"alice\"\nfun `it's a test`() = t.secret(\"$code!\")",
                "a.js|const enter = async (user, code) => t.secret(code); x.replace(/\"/g, ''); enter('alice', 'hunter2')",
                "a.js|const login = { user: 'alice', code: `hunter2` }; t.secret(login.code)"
            })
    void hidesWhatLeadsToASecretAndLeavesTheRest(String sample) {
        String[] file = sample.split("\\|", 2);
        String hidden = new SecretLiterals().hideSecret(file[0], file[1]);
        assertThat(hidden).doesNotContain("hunter2").hasLineCount((int)
                file[1].lines().count());
        assertThat(hidden.contains("alice")).isEqualTo(sample.contains("alice"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "void logIn(String user, String password) {} { logIn(\"alice\", \"hunter2\"); }",
                "String password = System.getProperty(\"alice\", \"hunter2\");",
                "String apiKey = live ? KEY : \"hunter2\";",
                "headers.setBasicAuth(\"alice\", \"hunter2\");",
                "DriverManager.getConnection(url, \"alice\", \"hunter2\");",
                "page.getByLabel(\"Password\").fill(\"hunter2\");",
                "driver.findElement(By.id(\"password\")).sendKeys(\"hunter2\");",
                "assertThat(user.password()).isEqualTo(\"hunter2\");",
                "void go(Map<String, Long> a, String password, String b) {} { go(null, \"hunter2\", \"alice\"); }",
                "int cardPin = 4711;",
                "t.secret(4711);",
                "go(); // alice's login is password=hunter2",
                "/*\n * password: hunter2\n */",
                "String yaml = \"\"\"\n  user: alice\n  password: hunter2\n  \"\"\";",
                "String pem = \"\"\"\n  -----BEGIN PRIVATE KEY-----\n  hunter2\n  -----END PRIVATE KEY-----\"\"\";"
            })
    void noSingleLineOfAnExcerptGivesAUsualSecretAway(String code) {
        assertThat(asExcerpts(code)).doesNotContain("hunter2", "4711").contains(Masking.MASK);
        assertThat(asExcerpts(code).contains("alice")).isEqualTo(code.contains("alice"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Scenario resetsPassword() { return Scenario.of(\"Users\", \"Resets\", s -> s.act(\"asks\", t -> {})); }",
                "var resetsPassword = Scenario.of(\"Users\", \"Resets\", this::resets);",
                "var token = s.when(\"Alice signs in\", t -> api.post(\"/sessions\"));",
                "int limit = 5000; open(\"https://shop.example/a\"); // see https://shop.example/b"
            })
    void codeThatOnlySpeaksOfSecretsStaysReadable(String code) {
        assertThat(asExcerpts(code)).isEqualTo(code);
    }

    private static String asExcerpts(String code) {
        return new SecretLiterals()
                .hideSecret("A.java", code)
                .lines()
                .map(line -> SourceLines.maskExcerpt(List.of(line), new TextMasker(SecretNames.BUILT_IN))
                        .get(0))
                .collect(Collectors.joining("\n"));
    }

    @Test
    void aSecretFromAServerLeavesTheRequestForItReadable() {
        String code = """
                var id = s.when("Alice opens an account", t -> api.post(t, "/accounts", Map.of("owner", "Alice")).id());
                var card = api.post(t, "/cards/" + id.get()).body();
                t.secret(card.path("number").asText());
                t.secret(cards.issue(id.get(), "gold").number());
                t.secret(System.getenv("DOOR"));
                """;
        assertThat(new SecretLiterals().hideSecret("A.java", code)).isEqualTo(code);
    }

    @Test
    void whatOneFileTellsCountsForTheNext() {
        var secrets = new SecretLiterals();
        secrets.hideSecret("A.java", "void enter(String code) { t.secret(code); t.secret(Keys.DOOR); }");
        assertThat(secrets.hideSecret("B.java", "String DOOR = \"one\"; { enter(\"two\"); say(\"three\"); }"))
                .isEqualTo("String DOOR = \"•••••\"; { enter(\"•••••\"); say(\"three\"); }");
    }

    @Test
    void aDraftKeepsOnlyNames() {
        String code =
                "Scenario.of(\"Shop\", \"Sells\", s -> s.act(\"pays\", t -> t.check(\"sum\", \"a\"))); // was \"b\"";
        assertThat(SecretLiterals.hideAll("A.java", code))
                .isEqualTo(code.replace("\"a\"", "\"•••••\"").replace("\"b\"", "\"•••••\""));
    }

    @Test
    void aWholeFileLosesKnownValuesHoweverTheyAreWritten() {
        EventMasker masker = new Masking(List.of(), List.of("first\nsecond", "say \"hi\"")).newMasker();
        List<String> lines = List.of(
                "a = \"\"\"",
                "  first",
                "  second\"\"\";",
                "b = \"say \\\"hi\\\"\";",
                "apiKey = \"\"\"",
                "  third\"\"\";",
                "// password=fourth",
                "c = \"plain\\n\";");
        var kept = new SourceKept(new SourceFile("A.java", null, lines, 0, false, false, null, null));
        assertThat(((SourceKept) masker.mask(kept).event()).source().lines())
                .hasSameSizeAs(lines)
                .endsWith("c = \"plain\\n\";")
                .noneMatch(line -> line.matches(".*(first|second|hi|third|fourth).*"));
    }

    @Test
    void anyTextKeepsItsLines() {
        List<String> pieces = List.of(
                "\"", "'", "`", "\"\"\"", "\\", "\n", "/", "*", "(", ")", "{", "}", "${", "secret", "a", "=", ",", " ",
                ":");
        Random random = new Random(7);
        for (int round = 0; round < 3000; round++) {
            String file = List.of("A.java", "A.kt", "a.js").get(round % 3);
            String code =
                    random.ints(20, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
            int lines = code.split("\n", -1).length;
            assertThat(new SecretLiterals().hideSecret(file, code).split("\n", -1))
                    .as(code)
                    .hasSize(lines);
            assertThat(SecretLiterals.hideAll(file, code).split("\n", -1))
                    .as(code)
                    .hasSize(lines);
        }
    }
}
