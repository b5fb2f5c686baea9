//go:build unix

package cli_test

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"
	"time"

	"github.com/replicalint/replicalint/internal/cli"
	. "github.com/replicalint/replicalint/internal/clitest"
	"github.com/replicalint/replicalint/loader/files"
)

// git leaves HTTP to a program of its own, whose connection stays open for as long as it lives.
func TestAStoppedFetchLeavesNoProgramRunning(t *testing.T) {
	_, storeFolder := pulling(t)
	ctx, interrupt := context.WithCancel(t.Context())
	hungUp := make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		interrupt()
		<-r.Context().Done()
		close(hungUp)
	}))
	defer server.Close()
	defer server.CloseClientConnections()
	Files{"a.yaml": remoteApplication("a", server.URL+"/a.git", "path: base", "")}.Enter(t)
	disk, err := files.Disk()
	Must(t, err)
	env := cli.Env{Stdout: io.Discard, Stderr: io.Discard, Getenv: func(string) string { return "" }, Files: disk}
	Equal(t, cli.Run(ctx, []string{"pull", "--store", storeFolder}, env), cli.Failure)
	select {
	case <-hungUp:
	case <-time.After(30 * time.Second):
		t.Error("the connection is still open")
	}
	left, err := os.ReadDir(storeFolder)
	Must(t, err)
	Equal(t, len(left), 0)
}
