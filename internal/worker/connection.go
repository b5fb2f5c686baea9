package worker

import (
	"bufio"
	"encoding/gob"
	"errors"
	"io"
	"time"
)

// message starts a job, asks for data, gives it, or ends the job. The job's input or output follows the first and the last.
type message struct {
	Topic, Name string
	Timeout     time.Duration
	Data        []byte
	Error       string
	Done        bool
}

// connection is either end of the pipes between a worker and its parent.
type connection struct {
	decoder *gob.Decoder
	encoder *gob.Encoder
	writer  *bufio.Writer
}

const pipeBytes = 64 << 10

func newConnection(from io.Reader, to io.Writer) *connection {
	writer := bufio.NewWriterSize(to, pipeBytes)
	return &connection{decoder: gob.NewDecoder(bufio.NewReaderSize(from, pipeBytes)), encoder: gob.NewEncoder(writer), writer: writer}
}

func (c *connection) send(values ...any) error {
	for _, value := range values {
		if err := c.encoder.Encode(value); err != nil {
			return err
		}
	}
	return c.writer.Flush()
}

func (c *connection) receive() (received message, err error) {
	err = c.decoder.Decode(&received)
	return received, err
}

func (c *connection) ask(topic, name string) ([]byte, error) {
	if err := c.send(message{Topic: topic, Name: name}); err != nil {
		return nil, err
	}
	reply, err := c.receive()
	if reply.Error != "" {
		err = errors.New(reply.Error)
	}
	return reply.Data, err
}

func (c *connection) answerUntilDone(answer Ask) error {
	for {
		question, err := c.receive()
		if err != nil || question.Done {
			return err
		}
		var reply message
		reply.Data, err = answer(question.Topic, question.Name)
		if err != nil {
			reply.Error = err.Error()
		}
		if err := c.send(reply); err != nil {
			return err
		}
	}
}
