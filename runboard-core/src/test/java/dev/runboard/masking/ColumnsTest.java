package dev.runboard.masking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ColumnsTest {
    @Test
    void aFileLosesTheColumnsThatHaveASecretsName() {
        assertThat(masked("user,password,city\nbob,one,Oslo\n\"a,b\",\"t\"\"w,\no\",Rome\nal,,Bern"))
                .isEqualTo("user,password,city\nbob,•••••,Oslo\n\"a,b\",•••••,Rome\nal,,Bern");
        assertThat(masked("\"API key\";size\r\none;5\"\r\ntwo;6"))
                .isEqualTo("\"API key\";size\r\n•••••;5\"\r\n•••••;6");
        assertThat(masked("user\tpin\nbob\t\"47")).isEqualTo("user\tpin\nbob\t•••••");
    }

    @Test
    void anyOtherTextStays() {
        for (String text :
                List.of("user,tokenCount\nbob,3\n", "Dear Bob, here is your password.\nRegards, Alice", "")) {
            assertThat(masked(text)).isEqualTo(text);
        }
    }

    private static String masked(String text) {
        return new String(new Masking(List.of(), List.of()).newMasker().maskFile(text.getBytes(UTF_8)), UTF_8);
    }
}
