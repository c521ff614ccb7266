package dev.runboard.model;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** A piece of reduced state. A viewer keeps entities by id and overwrites one when it arrives again. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "entity")
@JsonSubTypes({
    @JsonSubTypes.Type(value = TestGroup.class, name = "group"),
    @JsonSubTypes.Type(value = TestCase.class, name = "test"),
    @JsonSubTypes.Type(value = Lane.class, name = "lane"),
    @JsonSubTypes.Type(value = Fault.class, name = "fault"),
    @JsonSubTypes.Type(value = Attempt.class, name = "attempt"),
    @JsonSubTypes.Type(value = Step.class, name = "step"),
    @JsonSubTypes.Type(value = HelperCall.class, name = "helper"),
    @JsonSubTypes.Type(value = Edge.class, name = "edge"),
    @JsonSubTypes.Type(value = Check.class, name = "check"),
    @JsonSubTypes.Type(value = Checkpoint.class, name = "checkpoint"),
    @JsonSubTypes.Type(value = Branch.class, name = "branch"),
    @JsonSubTypes.Type(value = Note.class, name = "note"),
    @JsonSubTypes.Type(value = Touch.class, name = "touch"),
    @JsonSubTypes.Type(value = LogLine.class, name = "log"),
    @JsonSubTypes.Type(value = Attachment.class, name = "attachment"),
    @JsonSubTypes.Type(value = SourceExcerpt.class, name = "source")
})
public sealed interface Entity
        permits TestGroup,
                TestCase,
                Lane,
                Fault,
                Attempt,
                Step,
                HelperCall,
                Edge,
                Check,
                Checkpoint,
                Branch,
                Note,
                Touch,
                LogLine,
                Attachment,
                SourceExcerpt {
    long id();
}
