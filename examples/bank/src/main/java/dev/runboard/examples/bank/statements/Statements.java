package dev.runboard.examples.bank.statements;

import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Answers from the projected tables. An account that has not been projected yet has nothing in them. */
@Service
public class Statements {
    private final JdbcClient jdbc;

    public record Summary(String id, String owner, long balance) {}

    Statements(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public List<Summary> openAccounts() {
        return jdbc.sql("select id, owner, balance from account_summary where not closed order by position")
                .query(Summary.class)
                .list();
    }

    public long balance(String account) {
        return jdbc.sql("select balance from account_summary where id = ?")
                .param(account)
                .query(Long.class)
                .optional()
                .orElse(0L);
    }

    public List<StatementLine> lines(String account) {
        return jdbc.sql("select text, change, balance from statement_line where account = ? order by version")
                .param(account)
                .query(StatementLine.class)
                .list();
    }
}
