//! What the OpenAPI description says of every call. The rest is beside each handler.

use fourfall::competition::api::Problem;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, Info, OpenApi, Ref, RefOr, ResponseBuilder};
use utoipa::{PartialSchema, ToSchema};

pub fn complete(mut api: OpenApi) -> OpenApi {
    api.info = Info::new("Fourfall", env!("CARGO_PKG_VERSION"));
    let components = api.components.get_or_insert_default();
    components.add_security_scheme("key", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    components.schemas.insert(Problem::name().into(), Problem::schema());
    let problem = ResponseBuilder::new()
        .description("A 4xx is a refusal. After a 5xx, the same request may be sent again later.")
        .content("application/json", Content::new(Some(Ref::from_schema_name(Problem::name()))))
        .build();
    for path in api.paths.paths.values_mut() {
        let operations = [&mut path.get, &mut path.put, &mut path.post, &mut path.patch, &mut path.delete];
        for operation in operations.into_iter().flatten() {
            // OpenAPI requires a description of each response, and utoipa leaves an empty one out.
            for response in operation.responses.responses.values_mut() {
                if let RefOr::T(response) = response {
                    response.description = "It is done.".into();
                }
            }
            operation.responses.responses.insert("default".into(), problem.clone().into());
        }
    }
    api
}
