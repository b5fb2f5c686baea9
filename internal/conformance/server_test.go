//go:build integration

package conformance

import (
	"context"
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
	// folder holds its certificate and logs.
	folder string
	client *http.Client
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
	s := &server{url: "https://127.0.0.1:" + port, token: rand.Text(), folder: folder}
	clitest.Files{
		"account.key": string(pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: encoded})),
		"tokens.csv":  s.token + ",test,test,system:masters\n",
	}.Write(t, folder)
	launch(t, folder, etcd, "--data-dir=etcd", "--listen-client-urls="+store, "--advertise-client-urls="+store,
		"--listen-peer-urls="+peer, "--initial-advertise-peer-urls="+peer, "--initial-cluster=default="+peer)
	launch(t, folder, apiServer, "--etcd-servers="+store, "--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", "--secure-port="+port,
		"--cert-dir=certs", "--token-auth-file=tokens.csv", "--endpoint-reconciler-type=none", "--service-cluster-ip-range=10.0.0.0/24",
		"--disable-admission-plugins=ServiceAccount", "--enable-priority-and-fairness=false",
		"--service-account-issuer=test", "--service-account-key-file=account.key", "--service-account-signing-key-file=account.key")
	for deadline := time.Now().Add(2 * time.Minute); !s.connect(); time.Sleep(200 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("the API server did not start:\n%s", clitest.Read(t, filepath.Join(folder, "kube-apiserver.log")))
		}
	}
	return s
}

func (s *server) certificate() string { return filepath.Join(s.folder, "certs", "apiserver.crt") }

// startControllers runs kube-controller-manager, which listens on no port, and adds a node for DaemonSets.
func (s *server) startControllers(t *testing.T) {
	t.Helper()
	clitest.Files{"kubeconfig": fmt.Sprintf(`current-context: test
contexts: [{name: test, context: {cluster: test, user: test}}]
clusters: [{name: test, cluster: {server: %q, certificate-authority: %q}}]
users: [{name: test, user: {token: %q}}]
`, s.url, s.certificate(), s.token)}.Write(t, s.folder)
	launch(t, s.folder, clitest.Tool(t, "kube-controller-manager"), "--kubeconfig=kubeconfig", "--secure-port=0", "--leader-elect=false",
		"--controllers=deployment,replicaset,statefulset,daemonset,job,disruption,resourcequota",
		"--resource-quota-sync-period=20s", "--kube-api-qps=1000", "--kube-api-burst=1000")
	s.send(t, http.MethodPost, "/api/v1/nodes", "metadata: {name: node}")
}

// connect trusts the certificate that the server has made for itself, and reports whether it is ready.
func (s *server) connect() bool {
	certificate, _ := os.ReadFile(s.certificate()) // it may not be there yet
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

func (s *server) open(ctx context.Context, contentType, method, path, body string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, s.url+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+s.token)
	request.Header.Set("Content-Type", contentType)
	return s.client.Do(request)
}

func (s *server) call(method, path, body string) (status int, answer []byte, err error) {
	if method == http.MethodPatch {
		return s.callWith("application/merge-patch+json", method, path, body)
	}
	return s.callWith("application/json", method, path, body)
}

func (s *server) callWith(contentType, method, path, body string) (status int, answer []byte, err error) {
	response, err := s.open(context.Background(), contentType, method, path, body)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	answer, err = io.ReadAll(response.Body)
	return response.StatusCode, answer, err
}

// send makes a request, written in YAML, that must succeed.
func (s *server) send(t *testing.T, method, path, text string) []byte {
	t.Helper()
	body, err := yaml.YAMLToJSON([]byte(text))
	clitest.Must(t, err)
	status, answer, err := s.call(method, path, string(body))
	if err != nil || status >= http.StatusMultipleChoices {
		t.Fatalf("%s %s: status %d, %v\n%s", method, path, status, err, answer)
	}
	return answer
}

// collection returns the path under which a namespace holds objects of this kind.
func (o object) collection(namespace string) string {
	group := "/apis/"
	if o.apiVersion == "v1" {
		group = "/api/"
	}
	return group + o.apiVersion + "/namespaces/" + namespace + "/" + strings.ToLower(o.kind) + "s"
}

// dryRun creates an object as kubectl would, and returns why the server refuses it, or "".
func (s *server) dryRun(o object) (refusal string, err error) {
	body, err := yaml.YAMLToJSON([]byte(o.text))
	if err != nil {
		return "", err
	}
	return refusalOf(s.call(http.MethodPost, o.collection("default")+"?dryRun=All&fieldValidation=Strict", string(body)))
}

func refusalOf(status int, answer []byte, err error) (string, error) {
	var failure struct{ Message string }
	switch {
	case errors.Is(err, io.EOF):
		return "validation crashed, and the server dropped the request", nil
	case err != nil || status == http.StatusCreated || status == http.StatusOK:
		return "", err
	case status == http.StatusBadRequest || status == http.StatusUnprocessableEntity:
		err = json.Unmarshal(answer, &failure)
		return failure.Message, err
	}
	return "", fmt.Errorf("status %d: %s", status, answer)
}
