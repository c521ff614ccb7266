package dev.runboard.masking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.runboard.event.RunEvent;
import dev.runboard.event.StepEvent.Checked;
import dev.runboard.event.StepEvent.Noted;
import dev.runboard.event.StepEvent.StepFinished;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.Logged;
import dev.runboard.event.TestEvent.SourceCaptured;
import dev.runboard.json.Json;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Comparison;
import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.StepStatus;
import dev.runboard.model.Verdict;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaskingTest {
    private final EventMasker masker = new Masking(List.of("IBAN"), List.of("from-the-settings")).newMasker();

    @ParameterizedTest
    @ValueSource(strings = {"open+sesame%40%21", "open%20sesame%40%21", "open%20sesame%40!"})
    void aKnownValueIsMaskedInAUrlToo(String encoded) {
        TextMasker text = new TextMasker(SecretNames.BUILT_IN);
        text.register("open sesame@!");

        assertThat(text.mask("/door?say=" + encoded)).isEqualTo("/door?say=" + TextMasker.MASK);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            User[name=ann, password=hunter2] => User[name=ann, password=*]
            User[password=two words, and more, role=admin] => User[password=*, role=admin]
            Login(password=a]b)c) failed => Login(password=*) failed
            POST /x?_csrf=abc&XSRF=def&page=2 => POST /x?_csrf=*&XSRF=*&page=2
            {apiKey=k1, page=2} => {apiKey=*, page=2}
            GET /x?access_token=abc&page=2 => GET /x?access_token=*&page=2
            {"client_secret": "a\\"b", "id": 1} => {"client_secret": "*", "id": 1}
            {\\"password\\":\\"abc\\"} => {\\"password\\":\\"*\\"}
            password = 'a b' here => password = '*' here
            DB_PASSWORD=abc make test => DB_PASSWORD=* make test
            jdbc:sqlserver://db;user=sa;password=a;b!;encrypt=true => jdbc:sqlserver://db;user=sa;password=*;encrypt=true
            Authorization: Digest user="a", response="b" => Authorization: *
            Set-Cookie: a=b; c=d => Set-Cookie: *
            X-Api-Key: k1 was refused => X-Api-Key: * was refused
            sent Bearer ab.c-1 twice => sent Bearer * twice
            sent Basic YW5uOnB3ZA== => sent Basic *
            got eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln back => got * back
            postgres://ann:p@ss@db:5432/shop => postgres://ann:*@db:5432/shop
            -----BEGIN RSA PRIVATE KEY-----MIIE-----END RSA PRIVATE KEY----- => -----BEGIN RSA PRIVATE KEY-----*-----END RSA PRIVATE KEY-----
            Account[iban=DE02, owner=ann] => Account[iban=*, owner=ann]
            it is xfrom-the-settingsx => it is x*x
            {url=u, credentials={user="a", key="b}"}} => {url=u, credentials=*}
            Conf[credentials=Login[user=a, key=b], url=u] => Conf[credentials=*, url=u]
            {secrets=[[a], b]} left => {secrets=*} left
            {"credentials":{"user":"a","key":"b"},"id":1} => {"credentials":*,"id":1}
            password={bcrypt}abc next => password=* next
            tokenValue=a passwordConfirmation=b apiKeys=c tokens=d => tokenValue=* passwordConfirmation=* apiKeys=* tokens=*
            pin=1 userOtp=2 DB_PASS=3 => pin=* userOtp=* DB_PASS=*
            Password[value=abc] => Password[value=*]
            [{value=a, name=X-Api-Key}, {value=b, name=Accept}] => [{value=*, name=X-Api-Key}, {value=b, name=Accept}]
            curl -u bob:abc /x => curl -u bob:* /x
            {"name":"X-Api-Key","value":"abc"} => {"name":"X-Api-Key","value":"*"}
            <a><password>x y</password><b>c</b></a> => <a><password>*</password><b>c</b></a>
            <w:Password Type="t"><![CDATA[x]]></w:Password> => <w:Password Type="t">*</w:Password>
            password=a'rest next => password=* next
            password='it's' next => password='*' next
            user%3Da%26password%3Dx%26b%3D1 => user%3Da%26password%3D*%26b%3D1
            on field 'password': rejected value [a] b]; codes [c] => on field 'password': rejected value [*]; codes [c]
            Invalid password: letmein for bob => Invalid password: * for bob
            """)
    void masksASecretInText(String text, String expected) {
        String masked = masker.mask(text);

        assertThat(masked).isEqualTo(expected.replace("*", TextMasker.MASK));
        assertThat(masker.mask(masked)).isEqualTo(masked);
    }

    @Test
    void findsAValueAfterATabAnArrowOrALineBreak() {
        assertThat(masker.mask("password:\tx y")).isEqualTo("password:\t••••• y");
        assertThat(masker.mask("password => x y")).isEqualTo("password => ••••• y");
        assertThat(masker.mask("{\"password\":\n \"x\"}")).isEqualTo("{\"password\":\n \"•••••\"}");
        assertThat(masker.mask("Password:\nx y\nnext")).isEqualTo("Password:\n•••••\nnext");
        assertThat(masker.mask("credentials:\n  user: a\n  key: b\nport: 1"))
                .isEqualTo("credentials:\n  •••••\nport: 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tokenCount=3",
                "shipping=1, bypass=2, passed=3, spin=4",
                "Could not refresh token: Connection refused",
                "Invalid token: expired 3 minutes ago",
                "Forgot password: sends a mail",
                "Authorization: declined by issuer",
                "Basic PlanUpgrade and Basic Authentication2",
                "List<Token> tokens",
                "bad token:\n\tat a.B.c(B.java:1)",
                "Bob's balance: expected 30, got 29",
                "http://localhost:8080/a@b",
                "a Bearer token is needed",
                "Basic accounts are free",
                "User[password=null]",
                "Token::parse",
                "at com.acme.Token.parse(Token.java:12)",
                "the password was wrong"
            })
    void leavesOrdinaryTextAlone(String text) {
        assertThat(masker.mask(text)).isEqualTo(text);
    }

    @Test
    void masksByKeyAtAnyDepthAndKeepsTheRest() {
        JsonNode value = Json.read(
                "{\"users\":[{\"name\":\"ann\",\"pass_word\":1234,\"hasToken\":true}],\"credentials\":{\"a\":1}}"
                        .getBytes(UTF_8),
                JsonNode.class);

        Noted masked = (Noted) masker.mask(new Noted(1, 1, "response", value)).event();

        assertThat(masked.value())
                .hasToString(
                        "{\"users\":[{\"name\":\"ann\",\"pass_word\":\"•••••\",\"hasToken\":true}],\"credentials\":\"•••••\"}");
    }

    @Test
    void aKeyWithHalfASurrogatePairCanBeReadBack() {
        EventMasker.Masked masked = masker.mask(
                new Noted(1, 1, "map", JsonNodeFactory.instance.objectNode().put("cut \uD83C", 1)));

        assertThat(Json.read(masked.json(), RunEvent.class)).isEqualTo(masked.event());
    }

    @Test
    void aValueFoundUnderASecretKeyIsMaskedElsewhereToo() {
        JsonNode value =
                JsonNodeFactory.instance.objectNode().put("echo", "k-9f8e7d6c").put("token", "k-9f8e7d6c");

        assertThat(written(new Noted(1, 1, "session", value))).doesNotContain("k-9f8e7d6c");
        assertThat(written(new Logged(1, null, "sending k-9f8e7d6c"))).contains("sending •••••");
    }

    @Test
    void aFailedCheckOnASecretShowsNeitherValue() {
        Failure failure = new Failure(
                FailureKind.ASSERTION,
                "new password: expected \"zq1\", got \"zq2\"",
                null,
                "new password",
                TextNode.valueOf("zq1"),
                TextNode.valueOf("zq2"),
                null,
                null,
                null);

        assertThat(written(new Checked(
                        1,
                        1,
                        1,
                        Verdict.FAILED,
                        new Comparison(
                                "new password", "is", failure.expected(), failure.actual(), false, null, null, null))))
                .doesNotContain("zq")
                .contains("failed");
        assertThat(written(new StepFinished(1, 1, StepStatus.FAILED, null, failure, null)))
                .doesNotContain("zq")
                .contains("new password");
        assertThat(written(new AttemptFinished(1, AttemptStatus.FAILED, failure, null, false)))
                .doesNotContain("zq");
    }

    @Test
    void sourceKeepsItsCodeAndLosesItsSecretLiterals() {
        List<String> lines = List.of(
                "var token = login(\"ann\");",
                "form.put(\"password\", \"abc\").withApiKey(\"def\");",
                "t.secret(\"ghi\");");

        SourceCaptured masked = (SourceCaptured)
                masker.mask(new SourceCaptured(1, "A.java", 1, lines)).event();

        assertThat(masked.lines())
                .containsExactly(
                        "var token = login(\"ann\");",
                        "form.put(\"password\", \"•••••\").withApiKey(\"•••••\");",
                        "t.secret(\"•••••\");");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ==> ", quoteCharacter = '~', textBlock = """
            post("{\\"password\\":\\"x\\"}"); ==> post("{\\"password\\":\\"*\\"}");
            get("/login?password=x&a=" + a); ==> get("/login?password=*&a=" + a);
            t.secret('x'); login({ password: 'y', user: 'ann' }); ==> t.secret('*'); login({ password: '*', user: 'ann' });
            const token = `x`; // Bob's withPassword("y") ==> const token = `*`; // Bob's withPassword("*")
            Scenario.of("Password", "Can be reset by Alice", s -> { ==> Scenario.of("Password", "Can be reset by Alice", s -> {
            iban=DE02120300000000202051&amount=3 ==> iban=*&amount=3
            var iban = account.iban(); ==> var iban = account.iban();
            val token = other ==> val token = other
            scenario('Password', 'Can be reset', (s) => { ==> scenario('Password', 'Can be reset', (s) => {
            """)
    void masksSecretsInJavaAndJavaScriptLiterals(String line, String expected) {
        assertThat(source(line)).containsExactly(expected.replace("*", TextMasker.MASK));
    }

    @Test
    void aLiteralMayStandOnTheLineAfterItsName() {
        assertThat(source("withPassword(", "    \"x\");")).containsExactly("withPassword(", "    \"•••••\");");
    }

    private List<String> source(String... lines) {
        return ((SourceCaptured) masker.mask(new SourceCaptured(1, "A.java", 1, List.of(lines)))
                        .event())
                .lines();
    }

    @Property(seed = "6", tries = 2000)
    void anyJumbleOfKeysQuotesAndBracketsCanBeMasked(@ForAll long seed) {
        String[] parts =
                "token|value|=|:|=>| |\n|\"|'|\\|{|}|[|]|(|<token>|</token>|%3D|%22|a|Basic |rejected value [|… ("
                        .split("\\|", -1);
        String text = new Random(seed)
                .ints(12, 0, parts.length)
                .mapToObj(i -> parts[i])
                .collect(Collectors.joining());

        assertThat(masker.mask("pwd=zq1 " + text)).doesNotContain("zq1");
        assertThat(source("pwd(\"zq2\") " + text).get(0)).doesNotContain("zq2");
    }

    @Property(seed = "5", tries = 300)
    void aRegisteredValueNeverSurvivesAndWhatIsStoredIsWhatIsReduced(
            @ForAll String before, @ForAll String tail, @ForAll String after) {
        String secret = "s3cr" + tail;
        masker.register(secret);
        JsonNode value = JsonNodeFactory.instance.objectNode().put(before + secret, secret + after);

        EventMasker.Masked masked = masker.mask(new Noted(1, 1, before + secret + after, value));

        assertThat(new String(masked.json(), UTF_8)).doesNotContain("s3cr");
        assertThat(Json.read(masked.json(), RunEvent.class)).isEqualTo(masked.event());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "token=",
                "password:\"",
                "://a:",
                "eyJ",
                "Bearer ",
                ", a",
                "[token=a,",
                "token={",
                "<token>",
                "token:\n",
                "token%3D",
                "token: no a ",
                "token=[a] ",
                "=",
                "\"\\"
            })
    @Timeout(60)
    void aMegabyteOfOneCueIsMaskedLikeAnyOtherText(String cue) {
        assertThat(masker.mask("password=first\n" + cue.repeat(1_000_000 / cue.length())))
                .startsWith("password=•••••\n");
    }

    private String written(RunEvent event) {
        return new String(masker.mask(event).json(), UTF_8);
    }
}
