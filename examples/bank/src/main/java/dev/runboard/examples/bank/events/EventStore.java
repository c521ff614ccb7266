package dev.runboard.examples.bank.events;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.List;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** An append-only history per account. */
@Repository
public class EventStore {
    private final JdbcClient jdbc;
    private final ObjectMapper json;
    private final ApplicationEventPublisher listeners;

    EventStore(JdbcClient jdbc, ObjectMapper json, ApplicationEventPublisher listeners) {
        this.jdbc = jdbc;
        this.json = json;
        this.listeners = listeners;
    }

    public List<StoredEvent> read(String account, int afterVersion) {
        return jdbc.sql("select * from account_event where account = ? and version > ? order by version")
                .params(account, afterVersion)
                .query((row, number) ->
                        new StoredEvent(row.getInt("version"), row.getString("actor"), parse(row.getString("payload"))))
                .list();
    }

    /** Throws a {@code DuplicateKeyException} if someone else has appended since that version was read. */
    public void append(String account, int readVersion, List<AccountEvent> events) {
        int version = readVersion;
        for (AccountEvent event : events) {
            jdbc.sql("insert into account_event (account, version, actor, payload) values (?, ?, ?, ?)")
                    .params(
                            account,
                            ++version,
                            Actor.current(),
                            json.valueToTree(event).toString())
                    .update();
        }
        events.forEach(listeners::publishEvent);
    }

    private AccountEvent parse(String payload) {
        try {
            return json.readValue(payload, AccountEvent.class);
        } catch (JsonProcessingException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }
}
