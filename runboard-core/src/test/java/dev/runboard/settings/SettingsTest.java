package dev.runboard.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.host.Configuration;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    private static Settings read(Map<String, String> configuration) {
        return Settings.read(configuration::get, "shop", false);
    }

    @Test
    void byDefaultOnlyTokenHoldersGetInAndNothingMayRun() {
        Settings settings = read(Map.of());

        assertThat(settings)
                .extracting("enabled", "path", "access", "allow", "environment", "queue.concurrency", "faults")
                .containsExactly(true, "/test-runs", AccessMode.TOKEN, List.of(), "default", 1, List.of());
        assertThat(settings.folder()).isEqualTo(Path.of(System.getProperty("user.home"), ".runboard", "shop"));
    }

    @ParameterizedTest
    @CsvSource({
        "enabled,maybe,true or false",
        "access,open,token or host or local",
        "access,host,runboard.roles",
        "path,/,/test-runs",
        "path,/a/../b,/test-runs",
        "path,/a b,/test-runs",
        "queue.concurrency,0,1 to 64",
        "queue.concurrency,two,1 to 64",
        "orphan-seconds,-1,0 to",
        "store,mongo,files"
    })
    void anInvalidSettingIsToldWithItsValueAndRemedy(String key, String value, String remedy) {
        assertThat(read(Map.of("runboard." + key, value)).faults())
                .singleElement()
                .extracting(InvalidSetting::describe)
                .asString()
                .contains("runboard." + key + "=" + value, remedy);
    }

    @ParameterizedTest
    @CsvSource({"tokens,s3cret", "tokens,fly:s3cret", "token,s3cret with spaces"})
    void anInvalidTokenIsToldWithoutItsValue(String key, String value) {
        assertThat(read(Map.of("runboard." + key, value)).faults())
                .singleElement()
                .extracting(InvalidSetting::describe)
                .asString()
                .contains("runboard." + key)
                .doesNotContain("s3cret");
    }

    @Test
    void tokensThatTheHostCannotResolveAreNotQuoted() {
        Configuration failing = key -> {
            if (key.equals("runboard.tokens")) {
                throw new IllegalArgumentException("in value view:s3cret,run:${UNSET}");
            }
            return null;
        };

        assertThat(Settings.read(failing, "shop", false).faults())
                .singleElement()
                .extracting(InvalidSetting::describe)
                .asString()
                .contains("runboard.tokens")
                .doesNotContain("s3cret");
    }

    @Test
    void valuesAreReadAsPeopleTypeThem() {
        Settings settings = read(
                Map.of("runboard.path", "qa/runs/ ", "runboard.access", "LOCAL", "runboard.allow", " A/x , B/* ,"));

        assertThat(settings)
                .extracting("path", "access", "allow", "faults")
                .containsExactly("/qa/runs", AccessMode.LOCAL, List.of("A/x", "B/*"), List.of());
    }

    @Test
    void aMaskedValueWithACommaIsMaskedWhole() {
        assertThat(read(Map.of("runboard.mask.values", "ab,cdef")).maskedValues())
                .contains("ab,cdef", "cdef");
    }

    @Test
    void rolesOrAnAuthorizerSelectHostAccess() {
        assertThat(read(Map.of("runboard.roles.view", "QA")).access()).isEqualTo(AccessMode.HOST);
        assertThat(Settings.read(key -> null, "shop", true).access()).isEqualTo(AccessMode.HOST);
    }

    @Test
    void anApplicationsNameCannotLeaveTheHome() {
        Path folder =
                read(Map.of("runboard.home", "/data", "runboard.name", "../up")).folder();

        assertThat(folder.normalize().getParent()).isEqualTo(Path.of("/data").toAbsolutePath());
    }
}
