package dev.runboard.replicas;

import static dev.runboard.fixtures.FakeRunner.soon;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.runboard.fixtures.PlainRequest;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.scenario.Scenario;
import org.junit.jupiter.api.Test;

class BrowserOutageTest extends OnReplicas {
    @Test
    void aPageGoesOnThroughAnOutageAndItsResultShowsOnceItIsStored() {
        TestConsole a = replicas.join("a", shop(Scenario.inBrowser("A", "one", "browser/named.js")));
        JsonNode started = read(202, a.send(request("POST", "runs", "{'scenarios':['A/one'],'via':'page'}")));
        String id = started.path("id").asText();
        String page = "{'ticket':'" + started.at("/browser/ticket").asText() + "','page':'p','sent':0,'secrets':[],";
        String desk = "runs/" + id + "/browser";
        soon(() ->
                read(200, a.send(request("POST", desk, page + "'events':[]}"))).has("turn"));
        PlainRequest passed = request(
                "POST",
                desk,
                page
                        + "'turn':1,'events':[{'offset':0,'event':{'type':'attemptFinished','test':1,'status':'passed'}}]}");

        replicas.cutOff("a");
        read(200, a.send(passed));
        assertThat(a.summary(id).counts().passed()).isZero();

        replicas.reconnect("a");
        assertThat(a.awaitEnd(id).status()).hasToString("PASSED");
    }
}
