//go:build integration

package conformance

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sigs.k8s.io/yaml"

	"github.com/replicalint/replicalint/internal/clitest"
)

// server is a kube-apiserver on loopback, with an etcd of its own.
type server struct {
	url, token string
	client     *http.Client
	// version is its major and minor version.
	version string
}

func freePort(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	clitest.Must(t, err)
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	clitest.Must(t, listener.Close())
	return port
}

func launch(t *testing.T, folder, program string, args ...string) {
	t.Helper()
	log, err := os.Create(filepath.Join(folder, filepath.Base(program)+".log"))
	clitest.Must(t, err)
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir, command.Stdout, command.Stderr = folder, log, log
	clitest.Must(t, command.Start())
	t.Cleanup(func() { _, _ = command.Wait(), log.Close() }) // the end of the test kills it
}

func startServer(t *testing.T) *server {
	t.Helper()
	etcd, apiServer, folder := clitest.Tool(t, "etcd"), clitest.Tool(t, "kube-apiserver"), t.TempDir()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	clitest.Must(t, err)
	encoded, err := x509.MarshalECPrivateKey(key)
	clitest.Must(t, err)
	port, store, peer := freePort(t), "http://127.0.0.1:"+freePort(t), "http://127.0.0.1:"+freePort(t)
	s := &server{url: "https://127.0.0.1:" + port, token: rand.Text()}
	clitest.Files{
		"account.key": string(pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: encoded})),
		"tokens.csv":  s.token + ",test,test,system:masters\n",
	}.Write(t, folder)
	launch(t, folder, etcd, "--data-dir=etcd", "--listen-client-urls="+store, "--advertise-client-urls="+store,
		"--listen-peer-urls="+peer, "--initial-advertise-peer-urls="+peer, "--initial-cluster=default="+peer)
	launch(t, folder, apiServer, "--etcd-servers="+store, "--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", "--secure-port="+port,
		"--cert-dir=certs", "--token-auth-file=tokens.csv", "--endpoint-reconciler-type=none", "--service-cluster-ip-range=10.0.0.0/24",
		"--service-account-issuer=test", "--service-account-key-file=account.key", "--service-account-signing-key-file=account.key")
	for deadline := time.Now().Add(2 * time.Minute); !s.connect(folder); time.Sleep(200 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("the API server did not start:\n%s", clitest.Read(t, filepath.Join(folder, "kube-apiserver.log")))
		}
	}
	return s
}

// connect trusts the certificate that the server has made for itself, and reports whether it is ready.
func (s *server) connect(folder string) bool {
	certificate, _ := os.ReadFile(filepath.Join(folder, "certs", "apiserver.crt")) // it may not be there yet
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(certificate)
	s.client = &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, MaxIdleConnsPerHost: 16}}
	if status, _, _ := s.call(http.MethodGet, "/api/v1/namespaces/default", ""); status != http.StatusOK {
		return false
	}
	var version struct{ Major, Minor string }
	_, body, _ := s.call(http.MethodGet, "/version", "")
	err := json.Unmarshal(body, &version)
	s.version = version.Major + "." + version.Minor
	return err == nil
}

func (s *server) call(method, path, body string) (status int, answer []byte, err error) {
	request, err := http.NewRequest(method, s.url+path, strings.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	request.Header.Set("Authorization", "Bearer "+s.token)
	request.Header.Set("Content-Type", "application/json")
	response, err := s.client.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	answer, err = io.ReadAll(response.Body)
	return response.StatusCode, answer, err
}

// dryRun creates an object as kubectl would, and returns why the server refuses it, or "".
func (s *server) dryRun(o object) (refusal string, err error) {
	body, err := yaml.YAMLToJSON([]byte(o.text))
	if err != nil {
		return "", err
	}
	group := "/apis/"
	if o.apiVersion == "v1" {
		group = "/api/"
	}
	path := group + o.apiVersion + "/namespaces/default/" + strings.ToLower(o.kind) + "s?dryRun=All&fieldValidation=Strict"
	status, answer, err := s.call(http.MethodPost, path, string(body))
	var failure struct{ Message string }
	switch {
	case errors.Is(err, io.EOF):
		return "validation crashed, and the server dropped the request", nil
	case err != nil || status == http.StatusCreated:
		return "", err
	case status == http.StatusBadRequest || status == http.StatusUnprocessableEntity:
		err = json.Unmarshal(answer, &failure)
		return failure.Message, err
	}
	return "", fmt.Errorf("status %d: %s", status, answer)
}
