package dev.runboard.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.trouble.Notices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamagedTokenTest {
    @Test
    void aDamagedTokenIsReplacedOnceAndReported(@TempDir Path folder) throws IOException {
        byte[] damaged = {'a', 0, 0, 'b'};
        Files.write(folder.resolve("token"), damaged);
        Files.write(folder.resolve("publish-token"), damaged);
        Notices notices = new Notices();

        String token = TokenFile.readOrCreate(folder, notices);

        assertThat(token).matches("[\\w-]{40,}").isEqualTo(TokenFile.readOrCreate(folder, new Notices()));
        assertThat(notices.current())
                .singleElement()
                .asString()
                .contains("was damaged")
                .doesNotContain(token);
        assertThat(TokenFile.readPublishOnly(folder)).matches("[\\w-]{40,}");
    }
}
