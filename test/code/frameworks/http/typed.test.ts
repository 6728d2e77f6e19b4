import { describe, expect, test } from 'vitest';
import { routesOf } from '../../../support/endpoints.ts';

describe('Spring', () => {
  test('joins the context path, a class’s mapping, constants and placeholders', async () => {
    const sources = {
      'src/main/resources/application.properties': 'server.servlet.context-path=/shop\nbase=/v1',
      'src/main/resources/application-dev.properties': 'server.servlet.context-path=/dev',
      'src/main/java/Bikes.java': `@RestController @RequestMapping("\${base}" + Bikes.PATH) class Bikes { static final String PATH = "/bikes";
        @GetMapping({"", "/all"}) void list() {}
        @RequestMapping(path = "/{id:[0-9]+}", method = RequestMethod.PUT) void save() {} }`,
    };
    expect(await routesOf(sources)).toEqual([
      'GET /shop/v1/bikes list',
      'GET /shop/v1/bikes/all list',
      'PUT /shop/v1/bikes/{id} save',
    ]);
  });

  test('reads Kotlin, and takes no client for a controller', async () => {
    const sources = {
      'Docks.kt': `@RestController\n@RequestMapping("/docks")\nclass Docks {\n  @PostMapping("/{id}")\n  fun lock() {}\n}`,
      'Remote.java': `@FeignClient("maps") interface Remote { @GetMapping("/tiles") void tiles(); }`,
    };
    expect(await routesOf(sources)).toEqual(['POST /docks/{id} lock']);
  });
});

describe('ASP.NET Core', () => {
  test('fills in tokens, inherits a base’s route, and lets a rooted path replace it', async () => {
    const sources = {
      'Base.cs': `[Route("api/[controller]")] public class ApiBase : ControllerBase {}`,
      'Bikes.cs': `public class BikesController : ApiBase { [HttpGet("{id:int}")] public void One() {}
        [HttpPost] [Route("[action]")] public void LockAsync() {} [HttpGet("/ping")] public void Ping() {} }`,
      'Home.cs': `public class HomeController : Controller { public IActionResult About() => View(); private IActionResult Hidden() => View(); }`,
    };
    expect(await routesOf(sources)).toEqual([
      'ANY /Home/About About',
      'GET /api/Bikes/{id} One',
      'GET /ping Ping',
      'POST /api/Bikes/Lock LockAsync',
    ]);
  });

  test('follows groups through extension methods', async () => {
    const sources = {
      'Program.cs': `var app = builder.Build(); var api = app.MapGroup("/api").WithTags("a"); api.MapGroup("/bikes").MapBikes();`,
      'Bikes.cs': `static class Bikes { public static void MapBikes(this RouteGroupBuilder group) { group.MapDelete("/{id}", Scrap); } static void Scrap() {}
        public static void MapUnused(this IEndpointRouteBuilder routes) { routes.MapGet("/old", () => 1); } }`,
    };
    expect(await routesOf(sources)).toEqual(['DELETE /api/bikes/{id} Scrap', 'GET ?/old']);
  });
});

describe('Go', () => {
  const main = (module, body, rest = '') => ({
    'main.go': `package main\nimport "${module}"\nfunc main() {\n${body}\n}\nfunc list() {}\n${rest}`,
  });

  test('net/http: method patterns, subtrees, stripped prefixes and wrappers', async () => {
    const body = `mux := http.NewServeMux(); api := http.NewServeMux()
      api.Handle("GET /bikes/{id}", logged(http.HandlerFunc(list))); mux.Handle("/api/", http.StripPrefix("/api", api))
      http.HandleFunc("/files/", list); http.Get("/remote"); client.Post("/remote", kind, body)`;
    expect(await routesOf(main('net/http', body))).toEqual(['ANY /files/* list', 'GET /api/bikes/{id} list']);
  });

  test('Gin: a name that is used for two groups, and a group that is passed on', async () => {
    const body = `r := gin.Default()\n{ g := r.Group("/a"); g.GET("/x", list) }\n{ g := r.Group("/b"); g.GET("/y", list); more(g.Group("/c")) }`;
    const rest = `func more(g *gin.RouterGroup) { g.POST("/:id", list) }`;
    expect(await routesOf(main('github.com/gin-gonic/gin', body, rest))).toEqual([
      'GET /a/x list',
      'GET /b/y list',
      'POST /b/c/{id} list',
    ]);
  });

  test('chi: nested and mounted routers', async () => {
    const body = `r := chi.NewRouter(); r.Route("/v1", func(r chi.Router) { r.Mount("/bikes", bikes()) }); r.With(slow).Get("/ping", list)`;
    const rest = `func bikes() chi.Router { r := chi.NewRouter(); r.Get("/", list); return r }`;
    expect(await routesOf(main('github.com/go-chi/chi/v5', body, rest))).toEqual([
      'GET /ping list',
      'GET /v1/bikes list',
    ]);
  });

  test('Echo takes the handler first, and gorilla its methods last', async () => {
    const echo = `e := echo.New(); e.Group("/v1").PUT("/a", list, slow)`;
    const gorilla = `r := mux.NewRouter(); s := r.PathPrefix("/v1").Subrouter(); s.HandleFunc("/a", list).Methods(http.MethodPut)`;
    expect(await routesOf(main('github.com/labstack/echo/v4', echo))).toEqual(['PUT /v1/a list']);
    expect(await routesOf(main('github.com/gorilla/mux', gorilla))).toEqual(['PUT /v1/a list']);
  });
});

test('Ktor: nested blocks and extensions of Route, and no client call', async () => {
  const text = `import io.ktor.server.routing.*
fun Application.module() {\n routing {\n route("/api") {\n bikes()\n }\n }\n}
fun Route.bikes() {\n route("bikes") {\n get("{id}") {\n get("/inner") { }\n }\n post { }\n }\n}`;
  expect(await routesOf({ 'App.kt': text })).toEqual(['GET /api/bikes/{id}', 'POST /api/bikes']);
});

describe('Carter', () => {
  const module = (base) => ({
    'Tides.cs': `using Microsoft.AspNetCore.Routing;
      public class Tides : ${base} { public void AddRoutes(IEndpointRouteBuilder routes) { routes.MapGet("/tides", () => 1); } }`,
  });

  test('gives a module the application itself', async () => {
    expect(await routesOf(module('ICarterModule'))).toEqual([expect.stringMatching(/^GET \/tides/)]);
  });

  test('knows no place for a look-alike', async () => {
    expect(await routesOf(module('IFeature'))).toEqual([expect.stringMatching(/^GET \?\/tides/)]);
  });
});
