import { expect, test } from 'vitest';
import { routesOf } from '../../../support/endpoints.ts';

const lines = (...all) => all.join('\n');

test('FastAPI: a router’s own prefix follows the one that it is included under', async () => {
  const sources = {
    'main.py': lines(
      'from fastapi import FastAPI',
      'from api import bikes',
      'app = FastAPI()',
      'app.include_router(bikes.router, prefix="/v1")',
      'requests.get("/remote")',
    ),
    'api/bikes.py': lines(
      'from fastapi import APIRouter',
      'router = APIRouter(prefix="/bikes")',
      '@router.get("/{name:path}")',
      'def show(name): pass',
      '@mock.patch("a.b")',
      'def other(): pass',
    ),
  };
  expect(await routesOf(sources)).toEqual(['GET /v1/bikes/* show']);
});

test('Flask: a prefix at registration replaces the blueprint’s own', async () => {
  const sources = {
    'app.py': lines(
      'from flask import Flask',
      'from bikes import bp, Dock',
      'def create_app():',
      '    app = Flask(__name__)',
      '    app.register_blueprint(bp, url_prefix="/api")',
      '    app.add_url_rule("/dock", view_func=Dock.as_view("dock"))',
    ),
    'bikes.py': lines(
      'from flask import Blueprint',
      'bp = Blueprint("b", __name__, url_prefix="/old")',
      '@bp.route("/<int:id>", methods=["GET", "PUT"])',
      'def bike(id): pass',
      'class Dock(MethodView):',
      '    def post(self): pass',
    ),
  };
  expect(await routesOf(sources)).toEqual(['GET /api/{id} bike', 'POST /dock post', 'PUT /api/{id} bike']);
});

test('Django: included patterns, class views and view sets; a list that nothing includes is incomplete', async () => {
  const sources = {
    'site/settings.py': 'ROOT_URLCONF = "site.urls"',
    'site/urls.py': 'urlpatterns = [path("api/", include("bikes.urls"))]',
    'old/urls.py': 'urlpatterns = [path("gone/", gone)]',
    'bikes/urls.py': lines(
      'from . import views',
      'router = DefaultRouter()',
      'router.register("bikes", views.Bikes)',
      'urlpatterns = [re_path(r"^docks/(?P<code>\\w+)/$", views.Dock.as_view()), path("x/", include([path("ping", views.ping)]))]',
      'urlpatterns += router.urls',
    ),
    'bikes/views.py': lines(
      'class Bikes(viewsets.ReadOnlyModelViewSet):',
      '    @action(detail=True, methods=["post"])',
      '    def lock(self): pass',
      'class Dock(generics.DestroyAPIView):',
      '    def get(self): pass',
      '@api_view(["PUT"])',
      'def ping(request): pass',
    ),
  };
  expect(await routesOf(sources)).toEqual([
    'ANY ?/gone',
    'DELETE /api/docks/{code} Dock',
    'GET /api/bikes Bikes',
    'GET /api/bikes/{pk} Bikes',
    'GET /api/docks/{code} get',
    'POST /api/bikes/{pk}/lock lock',
    'PUT /api/x/ping ping',
  ]);
});

test('Rails: a resource has only the routes that its controller has actions for', async () => {
  const sources = {
    'config/routes.rb': lines(
      'Rails.application.routes.draw do',
      'namespace :admin do',
      'resources :bikes do',
      'member do',
      'post :lock',
      'end',
      'end',
      'end',
      'get "/all", to: "bikes#index"',
      'end',
    ),
    'app/controllers/admin/bikes_controller.rb': lines(
      'module Admin',
      'class BikesController < ApplicationController',
      'def show; end',
      'def lock; end',
      'end',
      'end',
    ),
    'app/controllers/bikes_controller.rb': lines(
      'class BikesController < ApplicationController',
      'def index; end',
      'end',
    ),
  };
  expect(await routesOf(sources)).toEqual([
    'GET /admin/bikes/{id} show',
    'GET /all index',
    'POST /admin/bikes/{id}/lock lock',
  ]);
});

test('Laravel: the file’s prefix, groups and resources', async () => {
  const sources = {
    'bootstrap/app.php': `<?php use Illuminate\\Foundation\\Application; Application::configure()->withRouting(api: __DIR__.'/../routes/api.php');`,
    'routes/api.php': `<?php Route::prefix('v1')->group(function () { Route::apiResource('bikes', Bikes::class); Route::post('lock', [Bikes::class, 'lock']); });`,
    'app/Bikes.php': `<?php class Bikes { function show() {} function lock() {} }`,
  };
  expect(await routesOf(sources)).toEqual(['GET /api/v1/bikes/{bike} show', 'POST /api/v1/lock lock']);
});
