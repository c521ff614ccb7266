package dev.runboard.system.spring;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.the;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.nimbusds.jose.jwk.source.ImmutableSecret;
import dev.runboard.host.Authorizer;
import dev.runboard.host.Right;
import dev.runboard.model.RunStatus;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.BootHost;
import dev.runboard.system.harness.Chromium;
import dev.runboard.system.harness.HeldScenario;
import dev.runboard.wire.Session;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.oauth2.jose.jws.MacAlgorithm;
import org.springframework.security.oauth2.jwt.JwsHeader;
import org.springframework.security.oauth2.jwt.JwtClaimsSet;
import org.springframework.security.oauth2.jwt.JwtEncoderParameters;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;
import org.springframework.security.oauth2.jwt.NimbusJwtEncoder;

/** A host that takes only bearer tokens, here signed with a local key, and gives rights by scope. */
class ResourceServerIT {
    private static final SecretKey KEY = new SecretKeySpec(new SecureRandom().generateSeed(32), "HmacSHA256");
    private static final HeldScenario HELD = new HeldScenario();
    private static final Authorizer BY_SCOPE =
            (caller, right) -> SecurityContextHolder.getContext().getAuthentication().getAuthorities().stream()
                    .anyMatch(granted -> granted.getAuthority().equals("SCOPE_tests:" + right));

    private static BootHost host;
    private static ApiClient stranger;

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @BeforeAll
    static void start(@TempDir Path home) {
        HELD.release();
        host = new BootHost(
                home,
                List.of(NimbusJwtDecoder.withSecretKey(KEY).build(), BY_SCOPE, HELD.scenario),
                "runboard.tokens=view+run:ci-secret");
        stranger = new ApiClient(host.mount());
    }

    @AfterAll
    static void stop() {
        host.close();
    }

    private static String bearer(String scope) {
        JwtClaimsSet claims =
                JwtClaimsSet.builder().subject("alice").claim("scope", scope).build();
        return "Bearer "
                + new NimbusJwtEncoder(new ImmutableSecret<>(KEY))
                        .encode(JwtEncoderParameters.from(
                                JwsHeader.with(MacAlgorithm.HS256).build(), claims))
                        .getTokenValue();
    }

    @Test
    void scopesDecideWhoViewsAndWhoRuns() {
        ApiClient viewer = stranger.with("Authorization", bearer("tests:view"));

        assertThat(viewer.get("/api/session", Session.class).rights()).containsExactly(Right.VIEW);
        assertThat(viewer.send("POST", "/api/runs", "{}").body()).contains("runboard.roles.run");
        assertThat(stranger.with("Authorization", bearer("orders"))
                        .get("/api/board")
                        .statusCode())
                .isEqualTo(403);
        assertThat(stranger.with("Authorization", "Bearer ci-secret")
                        .get("/api/board")
                        .statusCode())
                .isEqualTo(401);
        assertThat(stranger.get("/api/board").headers().firstValue("WWW-Authenticate"))
                .hasValue("Bearer");
    }

    @Test
    void aToolsTokenWorksBesideBearerTokens() {
        ApiClient ci = stranger.withToken("ci-secret");

        assertThat(ci.awaitEnd(ci.start(HeldScenario.ID)).status()).isEqualTo(RunStatus.PASSED);
    }

    @Test
    void thePageWorksBehindAGatewayThatAddsTheBearerToken() {
        chromium.profile().setExtraHTTPHeaders(Map.of("Authorization", bearer("tests:view tests:run")));
        Page page = chromium.open(host.mount() + "/scenarios");

        press(page, "Run Waits for 3");

        assertThat(the(page, STATUS, "Run status")).hasText("passed");
        assertThat(the(page, STATUS, "Connection")).hasText("live");
    }
}
