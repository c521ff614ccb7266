package dev.runboard.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.host.Configuration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ToolSettingsTest {
    @Test
    void aToolReadsTheSameHomeAsABoard() {
        Configuration own = Map.of("runboard.home", "~/boards", "runboard.url", "http://localhost:1/test-runs/")::get;
        ToolSettings settings = ToolSettings.from(own);

        assertThat(settings.home())
                .isEqualTo(Settings.read(own, "shop", false).folder().getParent());
        assertThat(settings.url()).isEqualTo("http://localhost:1/test-runs");
        assertThat(settings.faults()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"localhost:1", "http://a b", "http://localhost:99999", "http://alice:s3cret@localhost"})
    void anAddressThatIsNoMountIsAFaultThatShowsNoPassword(String url) {
        ToolSettings settings = ToolSettings.from(Map.of("runboard.url", url)::get);

        assertThat(settings.url()).isNull();
        assertThat(settings.faults().get(0).describe())
                .startsWith("runboard.url")
                .doesNotContain("s3cret");
    }
}
