//! HTTP, and the guards that every request passes.
//!
//! Any page in the user's browser, and any user of the machine, can send requests to 127.0.0.1. The token
//! keeps them out. The Host check stops a foreign name that has been pointed at this address, and the
//! Origin check stops a foreign page even if it has learnt the token.

use std::io::{self, Read};
use std::net::Ipv4Addr;
use std::sync::Arc;

use oxhttp::ListeningServer;
use oxhttp::model::header::{self, HeaderName, HeaderValue};
use oxhttp::model::{Body, Method, Request, Response, StatusCode};
use serde_json::{Value, json};

use super::api::{Api, problem};
use super::page;

const MOST_BODY_BYTES: u64 = 32 << 20;
const MOST_DISCARDED_BYTES: u64 = 8 * MOST_BODY_BYTES;

/// The page runs only its own script, calls only this server, and cannot turn a string into markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
                      require-trusted-types-for 'script'";

pub(super) struct Server {
    api: Arc<Api>,
    port: u16,
    token: String,
}

struct Refusal(StatusCode, String);

impl Refusal {
    fn forbidden(why: &str) -> Refusal {
        Refusal(StatusCode::FORBIDDEN, why.to_owned())
    }

    /// A browser that asks for a page shows the answer to a person.
    fn response_to(self, request: &Request<Body>) -> Response<Body> {
        let Refusal(status, why) = self;
        match request.headers().get(header::ACCEPT) {
            Some(kinds) if kinds.as_bytes().starts_with(b"text/html") => {
                response(status, "text/plain; charset=utf-8", format!("The editor refuses this: {why}.\n"))
            }
            _ => json_response(status, &json!({ "error": why })),
        }
    }
}

impl Server {
    pub fn new(api: Arc<Api>, port: u16, token: &str) -> Server {
        Server { api, port, token: token.to_owned() }
    }

    pub fn url(&self) -> String {
        format!("http://{}/?token={}", self.host(), self.token)
    }

    /// As a browser writes it, which leaves out HTTP's own port.
    fn host(&self) -> String {
        match self.port {
            80 => Ipv4Addr::LOCALHOST.to_string(),
            port => format!("{}:{port}", Ipv4Addr::LOCALHOST),
        }
    }

    pub fn listen(self) -> io::Result<ListeningServer> {
        let address = (Ipv4Addr::LOCALHOST, self.port);
        let respond = move |request: &mut Request<Body>| {
            let answer = self.admit(request).and_then(|()| self.answer(request));
            answer.unwrap_or_else(|refusal| refusal.response_to(request))
        };
        oxhttp::Server::new(respond).bind(address).spawn()
    }

    fn admit(&self, request: &Request<Body>) -> Result<(), Refusal> {
        let (host, headers) = (self.host(), request.headers());
        let is_own_host = headers.get(header::HOST).is_some_and(|given| *given == host)
            && request.uri().authority().is_some_and(|given| given.as_str() == host);
        if !is_own_host {
            return Err(Refusal::forbidden("the Host is not the editor's; use the address that it printed"));
        }
        if headers.get_all(header::ORIGIN).iter().any(|origin| *origin != format!("http://{host}")) {
            return Err(Refusal::forbidden("the Origin is not the editor's"));
        }
        if !is_same_secret(parameter(request, "token").unwrap_or_default(), &self.token) {
            return Err(Refusal::forbidden(
                "the token is missing or wrong; use the address that was printed",
            ));
        }
        Ok(())
    }

    fn answer(&self, request: &mut Request<Body>) -> Result<Response<Body>, Refusal> {
        let path = request.uri().path().to_owned();
        let not_found = || Refusal(StatusCode::NOT_FOUND, "there is no such page or call".to_owned());
        let Some(call) = path.strip_prefix("/api/") else {
            let (kind, text) = page::file(&path, &self.token).ok_or_else(not_found)?;
            require(request, &Method::GET)?;
            return Ok(response(StatusCode::OK, kind, text));
        };
        require(request, &Method::POST)?;
        let Some(body) = read_body(request.body_mut())? else { return Ok(too_large(request)) };
        Ok(match self.api.call(call, parameter(request, "job"), &body).ok_or_else(not_found)? {
            Ok(reply) => json_response(StatusCode::OK, &reply),
            Err(error) => json_response(StatusCode::BAD_REQUEST, &problem(&error)),
        })
    }
}

fn require(request: &Request<Body>, method: &Method) -> Result<(), Refusal> {
    if request.method() != method {
        return Err(Refusal(StatusCode::METHOD_NOT_ALLOWED, format!("this takes only {method}")));
    }
    Ok(())
}

/// Our own parameters are letters and digits, so none needs decoding.
fn parameter<'a>(request: &'a Request<Body>, name: &str) -> Option<&'a str> {
    let mut pairs = request.uri().query()?.split('&');
    pairs.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

/// Looks at every byte, so that the time taken does not tell how much of a guess is right.
fn is_same_secret(guess: &str, secret: &str) -> bool {
    let differences = guess.bytes().zip(secret.bytes()).fold(0, |bits, (a, b)| bits | (a ^ b));
    guess.len() == secret.len() && std::hint::black_box(differences) == 0
}

/// A request's body, unless it is past the limit.
fn read_body(body: &mut Body) -> Result<Option<Vec<u8>>, Refusal> {
    if body.len().is_some_and(|length| length > MOST_BODY_BYTES) {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    let length = body.take(MOST_BODY_BYTES + 1).read_to_end(&mut bytes);
    let length = length
        .map_err(|cause| Refusal(StatusCode::BAD_REQUEST, format!("cannot read the request: {cause}")))?;
    Ok((length as u64 <= MOST_BODY_BYTES).then_some(bytes))
}

/// Refuses at once, and ends the connection. Left to itself the HTTP crate would first read the whole body.
fn too_large(request: &mut Request<Body>) -> Response<Body> {
    let close = HeaderValue::from_static("close");
    request.headers_mut().insert(header::CONNECTION, close.clone());
    let unread = std::mem::take(request.body_mut());
    let why = json!({ "error": format!("the request is past the limit of {MOST_BODY_BYTES} bytes") });
    let mut refusal = json_response(StatusCode::PAYLOAD_TOO_LARGE, &why)
        .map(|answer| Body::from_read(Lingering { answer, unread }));
    refusal.headers_mut().insert(header::CONNECTION, close);
    refusal
}

/// An answer that, once it is sent, lets a client finish sending. One that is cut off never reads it.
struct Lingering {
    answer: Body,
    unread: Body,
}

impl Read for Lingering {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.answer.read(buffer)
    }
}

impl Drop for Lingering {
    fn drop(&mut self) {
        _ = io::copy(&mut self.unread.by_ref().take(MOST_DISCARDED_BYTES), &mut io::sink());
    }
}

fn json_response(status: StatusCode, value: &Value) -> Response<Body> {
    response(status, "application/json", value.to_string())
}

fn response(status: StatusCode, kind: &'static str, text: String) -> Response<Body> {
    let mut response = Response::new(Body::from(text));
    *response.status_mut() = status;
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
        (header::REFERRER_POLICY, "same-origin"),
        (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    ];
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
