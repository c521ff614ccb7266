package dev.runboard.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.fixtures.Wire;
import java.io.ByteArrayInputStream;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Document;

/** What must hold of every answer, whatever the board was given. */
final class Answers {
    private final TestConsole console;
    final Wire wire;

    Answers(TestConsole console) {
        this.console = console;
        this.wire = Wire.to(console);
    }

    Wire.Answer to(String method, String path, byte[] body) throws Exception {
        Wire.Answer answer = wire.send(method, path, body);
        if (answer.status() == 500) {
            throw new AssertionError(method + " " + path + " gave 500", console.lastThrown);
        }
        if (answer.status() >= 400) {
            assertThat(answer.json().path("detail").asText()).isNotBlank();
        } else if (path.endsWith("/export?format=junit")) {
            xml(answer.body());
        } else if (path.endsWith("/export?format=ctrf")) {
            new ObjectMapper().readTree(answer.body());
        }
        return answer;
    }

    void to(List<String> questions) throws Exception {
        for (String question : questions) {
            to("GET", question, new byte[0]);
        }
    }

    static Document xml(byte[] bytes) throws Exception {
        return DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(new ByteArrayInputStream(bytes));
    }
}
