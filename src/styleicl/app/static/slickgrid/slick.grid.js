"use strict";
(() => {
  var __defProp = Object.defineProperty;
  var __defNormalProp = (obj, key, value) => key in obj ? __defProp(obj, key, { enumerable: !0, configurable: !0, writable: !0, value }) : obj[key] = value;
  var __publicField = (obj, key, value) => __defNormalProp(obj, typeof key != "symbol" ? key + "" : key, value);

  // src/slick.grid.ts
  var BindingEventService = Slick.BindingEventService, ColAutosizeMode = Slick.ColAutosizeMode, GridAutosizeColsMode = Slick.GridAutosizeColsMode, RowSelectionMode = Slick.RowSelectionMode, ValueFilterMode = Slick.ValueFilterMode, WidthEvalMode = Slick.WidthEvalMode, SlickEvent = Slick.Event, SlickEventData = Slick.EventData, GlobalEditorLock = Slick.GlobalEditorLock, preClickClassName = Slick.preClickClassName, SlickRange = Slick.Range, CellSelectionMode = Slick.CellSelectionMode, Utils = Slick.Utils, SelectionUtils = Slick.SelectionUtils, COLUMN_AUTOSCROLL_DISTANCE_PX = 10, COLUMN_AUTOSCROLL_INTERVAL_MS = 30, DEFAULT_DOCKING_SCROLLBAR_HEIGHT = 15, RESIZE_AUTOSCROLL_BROWSER_EDGE_PX = 1, Draggable = Slick.Draggable, MouseWheel = Slick.MouseWheel, Resizable = Slick.Resizable, reconcileColumnOrder = Slick.reconcileColumnOrder, setupColumnReorderDrag = Slick.setupColumnReorderDrag, RowPositionIndexer = Slick.RowPositionIndexer, DragExtendHandle = Slick.DragExtendHandle, DockingController = Slick.DockingController, isDefinedNumber = (value) => typeof value == "number" && Number.isFinite(value), isPrimitiveOrHTML = (value) => value == null || ["string", "number", "boolean"].includes(typeof value) || value instanceof HTMLElement || value instanceof DocumentFragment, queueMicrotaskPolyfill = (callback) => typeof queueMicrotask == "function" ? queueMicrotask(callback) : setTimeout(callback, 0);
  var EMPTY_DOCKING_LAYOUT = {
    center: [],
    centerWidth: 0,
    contentWidth: 0,
    left: [],
    leftBaseWidth: 0,
    leftWidth: 0,
    revision: 0,
    right: [],
    rightBaseWidth: 0,
    rightWidth: 0
  }, EMPTY_ROW_DOCKING_LAYOUT = {
    bottom: [],
    bottomHeight: 0,
    center: [],
    revision: 0,
    top: [],
    topHeight: 0
  }, SlickGrid = class {
    /**
     * Creates a new instance of the grid.
     * @class SlickGrid
     * @constructor
     * @param {Node} container - Container node to create the grid in.
     * @param {Array|Object} data - An array of objects for databinding or an external DataView.
     * @param {Array<C>} columns - An array of column definitions.
     * @param {Object} [options] - Grid Options
     * @param {Object} [externalPubSub] - optional External PubSub Service to use by SlickEvent
     **/
    constructor(container, data, columns, options, externalPubSub) {
      __publicField(this, "container", container);
      __publicField(this, "data", data);
      __publicField(this, "columns", columns);
      __publicField(this, "externalPubSub", externalPubSub);
      //////////////////////////////////////////////////////////////////////////////////////////////
      // Public API
      __publicField(this, "slickGridVersion", "6.1.0");
      /** Optional grid state client id retained for plugin compatibility. */
      __publicField(this, "cid", "");
      // -- Public API
      // Events
      __publicField(this, "onActiveCellChanged");
      __publicField(this, "onActiveCellPositionChanged");
      __publicField(this, "onActivateChangedOptions");
      __publicField(this, "onAddNewRow");
      __publicField(this, "onAfterSetColumns");
      __publicField(this, "onAutosizeColumns");
      __publicField(this, "onBeforeCellEditorDestroy");
      __publicField(this, "onBeforeColumnsResize");
      __publicField(this, "onBeforeDestroy");
      __publicField(this, "onBeforeEditCell");
      __publicField(this, "onBeforeFooterRowCellDestroy");
      __publicField(this, "onBeforeHeaderCellDestroy");
      __publicField(this, "onBeforeHeaderRowCellDestroy");
      __publicField(this, "onBeforeRemoveCachedRow");
      __publicField(this, "onBeforeSetColumns");
      __publicField(this, "onBeforeSort");
      __publicField(this, "onBeforeUpdateColumns");
      __publicField(this, "onAfterUpdateColumns");
      __publicField(this, "onCellChange");
      __publicField(this, "onCellCssStylesChanged");
      __publicField(this, "onClick");
      __publicField(this, "onColumnsReordered");
      __publicField(this, "onColumnsDrag");
      __publicField(this, "onColumnsResized");
      __publicField(this, "onColumnsResizeDblClick");
      __publicField(this, "onCompositeEditorChange");
      __publicField(this, "onContextMenu");
      __publicField(this, "onDblClick");
      __publicField(this, "onDrag");
      __publicField(this, "onDragInit");
      __publicField(this, "onDragStart");
      __publicField(this, "onDragEnd");
      __publicField(this, "onFooterClick");
      __publicField(this, "onFooterContextMenu");
      __publicField(this, "onFooterRowCellRendered");
      __publicField(this, "onHeaderCellRendered");
      __publicField(this, "onHeaderClick");
      __publicField(this, "onHeaderContextMenu");
      __publicField(this, "onHeaderMouseEnter");
      __publicField(this, "onHeaderMouseLeave");
      __publicField(this, "onHeaderMouseOver");
      __publicField(this, "onHeaderMouseOut");
      __publicField(this, "onHeaderKeyDown");
      __publicField(this, "onHeaderRowCellRendered");
      __publicField(this, "onHeaderRowMouseEnter");
      __publicField(this, "onHeaderRowMouseLeave");
      __publicField(this, "onHeaderRowMouseOver");
      __publicField(this, "onHeaderRowMouseOut");
      __publicField(this, "onKeyDown");
      __publicField(this, "onMouseEnter");
      __publicField(this, "onMouseLeave");
      __publicField(this, "onPreHeaderClick");
      __publicField(this, "onPreHeaderContextMenu");
      __publicField(this, "onRendered");
      __publicField(this, "onScroll");
      __publicField(this, "onSelectedRowsChanged");
      __publicField(this, "onSetOptions");
      __publicField(this, "onSort");
      __publicField(this, "onValidationError");
      __publicField(this, "onViewportChanged");
      __publicField(this, "onDragReplaceCells");
      // ---
      // protected variables
      // shared across all grids on the page
      __publicField(this, "scrollbarDimensions");
      __publicField(this, "maxSupportedCssHeight");
      // browser's breaking point
      __publicField(this, "canvas", null);
      __publicField(this, "canvas_context", null);
      __publicField(this, "_isResizingColumn", !1);
      __publicField(this, "_columnResizeAutoScrollTimer");
      // settings
      __publicField(this, "_options");
      __publicField(this, "logMessageCount", 0);
      __publicField(this, "logMessageMaxCount", 30);
      __publicField(this, "_defaults", {
        errorCallback: (error) => alert(error),
        invalidColumnPinningWidthMessage: "[SlickGrid] Cannot pin these columns because they exceed the available grid width.",
        invalidColumnPinningPickerMessage: "[SlickGrid] Cannot complete pinning because at least one visible center column is required.",
        invalidColumnPinningSequenceMessage: "[SlickGrid] Cannot change pinning because it would split a colspan. Pin columns sequentially from the left or right edge.",
        skipPinningValidation: !1,
        allowDragFromClosest: "div.slick-cell.dnd, div.slick-cell.cell-reorder",
        alwaysShowVerticalScroll: !1,
        alwaysAllowHorizontalScroll: !1,
        enableVariableRowHeight: !1,
        explicitInitialization: !1,
        rowHeight: 25,
        rowHeightProvider: (grid, row) => {
          var _a;
          return (_a = grid.getItemMetadaWhenExists(row)) == null ? void 0 : _a.height;
        },
        defaultColumnWidth: 80,
        enableHtmlRendering: !0,
        enableAddRow: !1,
        leaveSpaceForNewRows: !1,
        editable: !1,
        autoEdit: !0,
        autoEditNewRow: !0,
        autoCommitEdit: !1,
        suppressActiveCellChangeOnEdit: !1,
        enableCellNavigation: !0,
        enableColumnReorder: !0,
        unorderableColumnCssClass: "unorderable",
        asyncEditorLoading: !1,
        asyncEditorLoadDelay: 100,
        forceFitColumns: !1,
        autoHeaderHeight: !1,
        autoScrollOnColumnResize: !0,
        enableAsyncPostRender: !1,
        asyncPostRenderDelay: 50,
        enableAsyncPostRenderCleanup: !1,
        asyncPostRenderCleanupDelay: 40,
        columnResizingDelay: 300,
        nonce: "",
        editorLock: GlobalEditorLock,
        showColumnHeader: !0,
        showHeaderRow: !1,
        headerRowHeight: 25,
        createFooterRow: !1,
        showFooterRow: !1,
        footerRowHeight: 25,
        createPreHeaderPanel: !1,
        createTopHeaderPanel: !1,
        showPreHeaderPanel: !1,
        showTopHeaderPanel: !1,
        preHeaderPanelHeight: 25,
        preHeaderPanelWidth: "auto",
        // mostly useful for Draggable Grouping dropzone to take full width
        topHeaderPanelHeight: 25,
        topHeaderPanelWidth: "auto",
        // mostly useful for Draggable Grouping dropzone to take full width
        showTopPanel: !1,
        topPanelHeight: 25,
        formatterFactory: null,
        editorFactory: null,
        cellFlashingCssClass: "flashing",
        rowHighlightCssClass: "highlight-animate",
        rowHighlightDuration: 400,
        selectedCellCssClass: "selected",
        multiSelect: !0,
        enableCellRowSpan: !1,
        enableTextSelectionOnCells: !1,
        dataItemColumnValueExtractor: null,
        autosizeColsMode: GridAutosizeColsMode.LegacyOff,
        autosizeColPaddingPx: 4,
        autosizeTextAvgToMWidthRatio: 0.75,
        colAutosizeTreatAsLockedBelowWidth: 100,
        docking: {
          maxColumnViewportWidthPercent: 60,
          maxRowViewportHeightPercent: 60,
          minCenterRowCount: 3,
          overflowStrategy: "conveyor",
          stickyActivationBuffer: 2
        },
        fullWidthRows: !1,
        multiColumnSort: !1,
        numberedMultiColumnSort: !1,
        tristateMultiColumnSort: !1,
        sortColNumberInSeparateSpan: !1,
        defaultFormatter: this.defaultFormatter,
        forceSyncScrolling: !1,
        addNewRowCssClass: "new-row",
        preserveCopiedSelectionOnPaste: !1,
        preventDragFromKeys: ["ctrlKey", "metaKey"],
        showCellSelection: !0,
        viewportClass: void 0,
        minRowBuffer: 3,
        emulatePagingWhenScrolling: !0,
        // when scrolling off bottom of viewport, place new row at top of viewport
        editorCellNavOnLRKeys: !1,
        enableMouseWheelScrollHandler: !0,
        doPaging: !0,
        rtl: !1,
        scrollRenderThrottling: 0,
        suppressCssChangesOnHiddenInit: !1,
        ffMaxSupportedCssHeight: 6e6,
        maxSupportedCssHeight: 1e9,
        maxPartialRowSpanRemap: 5e3,
        sanitizer: void 0,
        // sanitize function
        mixinDefaults: !1,
        shadowRoot: void 0
      });
      __publicField(this, "_columnDefaults", {
        name: "",
        headerCssClass: null,
        defaultSortAsc: !0,
        focusable: !0,
        hidden: !1,
        minWidth: 30,
        maxWidth: void 0,
        rerenderOnResize: !1,
        reorderable: !0,
        resizable: !0,
        sortable: !1,
        selectable: !0
      });
      __publicField(this, "_columnAutosizeDefaults", {
        ignoreHeaderText: !1,
        colValueArray: void 0,
        allowAddlPercent: void 0,
        formatterOverride: void 0,
        autosizeMode: ColAutosizeMode.ContentIntelligent,
        rowSelectionModeOnInit: void 0,
        rowSelectionMode: RowSelectionMode.FirstNRows,
        rowSelectionCount: 200,
        valueFilterMode: ValueFilterMode.None,
        widthEvalMode: WidthEvalMode.Auto,
        sizeToRemaining: void 0,
        widthPx: void 0,
        contentSizePx: 0,
        headerWidthPx: 0,
        colDataTypeOf: void 0
      });
      __publicField(this, "_columnResizeTimer");
      __publicField(this, "_executionBlockTimer");
      __publicField(this, "_flashCellTimer");
      __publicField(this, "_highlightRowTimer");
      // scroller
      __publicField(this, "th");
      // virtual height
      __publicField(this, "h");
      // real scrollable height
      __publicField(this, "ph");
      // page height
      __publicField(this, "n");
      // number of pages
      __publicField(this, "cj");
      // "jumpiness" coefficient
      __publicField(this, "page", 0);
      // current page
      __publicField(this, "offset", 0);
      // current page offset
      __publicField(this, "vScrollDir", 1);
      __publicField(this, "_bindingEventService", new BindingEventService());
      __publicField(this, "initialized", !1);
      __publicField(this, "_container");
      __publicField(this, "uid", `slickgrid_${Math.round(1e6 * Math.random())}`);
      __publicField(this, "dragReplaceEl", new DragExtendHandle(this.uid));
      __publicField(this, "_focusSink");
      __publicField(this, "_focusSink2");
      __publicField(this, "_headerScroller", []);
      __publicField(this, "_headers", []);
      __publicField(this, "_headerRows");
      __publicField(this, "_headerRowScroller");
      __publicField(this, "_headerRowSpacerL");
      __publicField(this, "_footerRow");
      __publicField(this, "_footerRowScroller");
      __publicField(this, "_footerRowSpacerL");
      __publicField(this, "_preHeaderPanel");
      __publicField(this, "_preHeaderPanelScroller");
      __publicField(this, "_preHeaderPanelSpacer");
      __publicField(this, "_preHeaderPanelR");
      __publicField(this, "_topHeaderPanel");
      __publicField(this, "_topHeaderPanelScroller");
      __publicField(this, "_topHeaderPanelSpacer");
      __publicField(this, "_topPanelScrollers");
      __publicField(this, "_topPanels");
      __publicField(this, "_viewport");
      __publicField(this, "_canvas");
      __publicField(this, "_style");
      __publicField(this, "stylesheet");
      __publicField(this, "columnCssRulesL");
      __publicField(this, "columnCssRulesR");
      __publicField(this, "viewportH", 0);
      __publicField(this, "viewportW", 0);
      __publicField(this, "canvasWidth", 0);
      __publicField(this, "canvasWidthL", 0);
      __publicField(this, "canvasWidthR", 0);
      __publicField(this, "headersWidth", 0);
      __publicField(this, "headersWidthL", 0);
      __publicField(this, "headersWidthR", 0);
      __publicField(this, "viewportHasHScroll", !1);
      __publicField(this, "viewportHasVScroll", !1);
      __publicField(this, "headerColumnWidthDiff", 0);
      __publicField(this, "headerColumnHeightDiff", 0);
      // border+padding
      __publicField(this, "cellWidthDiff", 0);
      __publicField(this, "cellHeightDiff", 0);
      __publicField(this, "absoluteColumnMinWidth");
      __publicField(this, "rowPositionIndexer");
      // row top positions (variable row height mode only)
      __publicField(this, "rowHeightsDirty", !0);
      // set when row heights may have changed; the index is rebuilt on the next updateRowCount()
      /** flag to indicate if an invalid pinning alert has been shown already or not */
      __publicField(this, "_invalidPinningAlerted", !1);
      __publicField(this, "paneTopH", 0);
      __publicField(this, "viewportTopH", 0);
      __publicField(this, "topPanelH", 0);
      __publicField(this, "headerRowH", 0);
      __publicField(this, "footerRowH", 0);
      __publicField(this, "tabbingDirection", 1);
      __publicField(this, "_activeCanvasNode");
      __publicField(this, "_activeViewportNode");
      __publicField(this, "activePosX");
      __publicField(this, "activePosY");
      __publicField(this, "activeRow");
      __publicField(this, "activeCell");
      __publicField(this, "activeCellNode", null);
      __publicField(this, "currentEditor", null);
      __publicField(this, "serializedEditorValue");
      __publicField(this, "editController");
      __publicField(this, "_prevDataLength", 0);
      __publicField(this, "_prevInvalidatedRowsCount", 0);
      __publicField(this, "_rowSpanIsCached", !1);
      __publicField(this, "_colsWithRowSpanCache", {});
      __publicField(this, "rowsCache", {});
      __publicField(this, "renderedRows", 0);
      __publicField(this, "numVisibleRows", 0);
      __publicField(this, "prevScrollTop", 0);
      __publicField(this, "scrollHeight", 0);
      __publicField(this, "scrollTop", 0);
      __publicField(this, "lastRenderedScrollTop", 0);
      __publicField(this, "lastRenderedScrollLeft", 0);
      __publicField(this, "prevScrollLeft", 0);
      __publicField(this, "scrollLeft", 0);
      __publicField(this, "selectionBottomRow");
      __publicField(this, "selectionRightCell");
      __publicField(this, "selectionModel");
      __publicField(this, "selectedRangesChangedHandler", this.handleSelectedRangesChanged.bind(this));
      // same reference to unsubscribe from a replaced selection model
      __publicField(this, "selectedRows", []);
      __publicField(this, "selectedRanges", []);
      __publicField(this, "plugins", []);
      __publicField(this, "cellCssClasses", /* @__PURE__ */ Object.create(null));
      __publicField(this, "cellCssClassesByCell", /* @__PURE__ */ Object.create(null));
      __publicField(this, "columnsById", /* @__PURE__ */ Object.create(null));
      __publicField(this, "visibleColumnsById", /* @__PURE__ */ Object.create(null));
      __publicField(this, "dockingController", new DockingController());
      __publicField(this, "dockingLayout", EMPTY_DOCKING_LAYOUT);
      __publicField(this, "dockingByColumn", /* @__PURE__ */ new Map());
      __publicField(this, "rowDockingLayout", EMPTY_ROW_DOCKING_LAYOUT);
      __publicField(this, "dockingByRow", /* @__PURE__ */ new Map());
      __publicField(this, "dockingRowIndexByReference", /* @__PURE__ */ new Map());
      /** Set when row references were invalidated; the next render re-resolves the row docking layout. */
      __publicField(this, "rowDockingStale", !1);
      __publicField(this, "dockingChromeByColumn", /* @__PURE__ */ new Map());
      __publicField(this, "sortColumns", []);
      __publicField(this, "columnPosLeft", []);
      __publicField(this, "columnPosRight", []);
      __publicField(this, "pagingActive", !1);
      __publicField(this, "pagingIsLastPage", !1);
      __publicField(this, "scrollThrottle");
      /** Defers expensive horizontal virtual-cell renders so compositor offsets can paint first. */
      __publicField(this, "singleViewportRenderTimer");
      __publicField(this, "animationFrameTimeouts", /* @__PURE__ */ new Set());
      /** Coalesces sticky-column resolution to one layout pass per animation frame. */
      __publicField(this, "stickyColumnLayoutFrame");
      // async call handles
      __publicField(this, "h_editorLoader");
      __publicField(this, "h_postrender");
      __publicField(this, "h_postrenderCleanup");
      __publicField(this, "postProcessedRows", {});
      __publicField(this, "postProcessToRow", null);
      __publicField(this, "postProcessFromRow", null);
      __publicField(this, "postProcessedCleanupQueue", []);
      __publicField(this, "postProcessgroupId", 0);
      // perf counters
      __publicField(this, "counter_rows_rendered", 0);
      __publicField(this, "counter_rows_removed", 0);
      __publicField(this, "_headerRoot");
      __publicField(this, "_contentRoot");
      __publicField(this, "_headerScrollerL");
      __publicField(this, "_headerL");
      __publicField(this, "_headerRowScrollerL");
      __publicField(this, "_footerRowScrollerL");
      __publicField(this, "_headerRowL");
      __publicField(this, "_footerRowL");
      __publicField(this, "_topPanelScrollerL");
      __publicField(this, "_topPanelL");
      __publicField(this, "_viewportNode");
      __publicField(this, "_canvasNode");
      __publicField(this, "_dockingOverlay");
      __publicField(this, "_dockingHorizontalScroller");
      __publicField(this, "_dockingHorizontalSpacer");
      /** Whether the proxy track is currently taking layout height beside the viewport. */
      __publicField(this, "dockingHorizontalScrollbarReserved", !1);
      /** Guards the viewport resize that a change in that reservation triggers. */
      __publicField(this, "resizingForDockingScrollbar", !1);
      /** Persistent semantic left/center/right wrappers for the single header roots. */
      __publicField(this, "dockingHeaderRegions");
      __publicField(this, "dockingHeaderRowRegions");
      __publicField(this, "dockingFooterRowRegions");
      __publicField(this, "_viewportScrollContainerX");
      __publicField(this, "_viewportScrollContainerY");
      __publicField(this, "_headerScrollContainer");
      __publicField(this, "_headerRowScrollContainer");
      __publicField(this, "_footerRowScrollContainer");
      // store css attributes if display:none is active in container or parent
      __publicField(this, "cssShow", { position: "absolute", visibility: "hidden", display: "block" });
      __publicField(this, "_hiddenParents", []);
      __publicField(this, "oldProps", []);
      __publicField(this, "columnResizeDragging", !1);
      /** Whether resizeCanvas currently owns an inline auto-height value on the grid container. */
      __publicField(this, "autoHeightContainerSizeApplied", !1);
      /** Cached result for the per-cell docking-region branch in the renderer. */
      __publicField(this, "dockingRowRegionsActive", !1);
      __publicField(this, "slickDraggableInstance", null);
      __publicField(this, "slickMouseWheelInstances", []);
      __publicField(this, "dockingOverlayMouseWheelBound", !1);
      __publicField(this, "slickResizableInstances", []);
      __publicField(this, "_columnReorderDrag");
      __publicField(this, "_pubSubService");
      /** Original pin states for columns changed by the unified pinning option, keyed by stable column id. */
      __publicField(this, "pinningColumnsState", /* @__PURE__ */ new Map());
      if (this._container = typeof this.container == "string" ? document.querySelector(this.container) : this.container, !this._container)
        throw new Error(`SlickGrid requires a valid container, ${this.container} does not exist in the DOM.`);
      this._pubSubService = externalPubSub, this.onActiveCellChanged = new SlickEvent("onActiveCellChanged", externalPubSub), this.onActiveCellPositionChanged = new SlickEvent("onActiveCellPositionChanged", externalPubSub), this.onAddNewRow = new SlickEvent("onAddNewRow", externalPubSub), this.onAfterSetColumns = new SlickEvent("onAfterSetColumns", externalPubSub), this.onAutosizeColumns = new SlickEvent("onAutosizeColumns", externalPubSub), this.onBeforeCellEditorDestroy = new SlickEvent("onBeforeCellEditorDestroy", externalPubSub), this.onBeforeColumnsResize = new SlickEvent("onBeforeColumnsResize", externalPubSub), this.onBeforeDestroy = new SlickEvent("onBeforeDestroy", externalPubSub), this.onBeforeEditCell = new SlickEvent("onBeforeEditCell", externalPubSub), this.onBeforeFooterRowCellDestroy = new SlickEvent("onBeforeFooterRowCellDestroy", externalPubSub), this.onBeforeHeaderCellDestroy = new SlickEvent("onBeforeHeaderCellDestroy", externalPubSub), this.onBeforeHeaderRowCellDestroy = new SlickEvent("onBeforeHeaderRowCellDestroy", externalPubSub), this.onBeforeRemoveCachedRow = new SlickEvent("onRowRemovedFromCache", externalPubSub), this.onBeforeSetColumns = new SlickEvent("onBeforeSetColumns", externalPubSub), this.onBeforeSort = new SlickEvent("onBeforeSort", externalPubSub), this.onBeforeUpdateColumns = new SlickEvent("onBeforeUpdateColumns", externalPubSub), this.onAfterUpdateColumns = new SlickEvent("onBeforeUpdateColumns", externalPubSub), this.onCellChange = new SlickEvent("onCellChange", externalPubSub), this.onCellCssStylesChanged = new SlickEvent("onCellCssStylesChanged", externalPubSub), this.onClick = new SlickEvent("onClick", externalPubSub), this.onColumnsReordered = new SlickEvent("onColumnsReordered", externalPubSub), this.onColumnsDrag = new SlickEvent("onColumnsDrag", externalPubSub), this.onColumnsResized = new SlickEvent("onColumnsResized", externalPubSub), this.onColumnsResizeDblClick = new SlickEvent("onColumnsResizeDblClick", externalPubSub), this.onCompositeEditorChange = new SlickEvent("onCompositeEditorChange", externalPubSub), this.onContextMenu = new SlickEvent("onContextMenu", externalPubSub), this.onDblClick = new SlickEvent("onDblClick", externalPubSub), this.onDrag = new SlickEvent("onDrag", externalPubSub), this.onDragInit = new SlickEvent("onDragInit", externalPubSub), this.onDragStart = new SlickEvent("onDragStart", externalPubSub), this.onDragEnd = new SlickEvent("onDragEnd", externalPubSub), this.onFooterClick = new SlickEvent("onFooterClick", externalPubSub), this.onFooterContextMenu = new SlickEvent("onFooterContextMenu", externalPubSub), this.onFooterRowCellRendered = new SlickEvent("onFooterRowCellRendered", externalPubSub), this.onHeaderCellRendered = new SlickEvent("onHeaderCellRendered", externalPubSub), this.onHeaderClick = new SlickEvent("onHeaderClick", externalPubSub), this.onHeaderContextMenu = new SlickEvent("onHeaderContextMenu", externalPubSub), this.onHeaderMouseEnter = new SlickEvent("onHeaderMouseEnter", externalPubSub), this.onHeaderMouseLeave = new SlickEvent("onHeaderMouseLeave", externalPubSub), this.onHeaderMouseOver = new SlickEvent("onHeaderMouseOver", externalPubSub), this.onHeaderMouseOut = new SlickEvent("onHeaderMouseOut", externalPubSub), this.onHeaderRowMouseOver = new SlickEvent("onHeaderRowMouseOver", externalPubSub), this.onHeaderRowMouseOut = new SlickEvent("onHeaderRowMouseOut", externalPubSub), this.onHeaderKeyDown = new SlickEvent("onHeaderKeyDown", externalPubSub), this.onHeaderRowCellRendered = new SlickEvent("onHeaderRowCellRendered", externalPubSub), this.onHeaderRowMouseEnter = new SlickEvent("onHeaderRowMouseEnter", externalPubSub), this.onHeaderRowMouseLeave = new SlickEvent("onHeaderRowMouseLeave", externalPubSub), this.onKeyDown = new SlickEvent("onKeyDown", externalPubSub), this.onMouseEnter = new SlickEvent("onMouseEnter", externalPubSub), this.onMouseLeave = new SlickEvent("onMouseLeave", externalPubSub), this.onPreHeaderClick = new SlickEvent("onPreHeaderClick", externalPubSub), this.onPreHeaderContextMenu = new SlickEvent("onPreHeaderContextMenu", externalPubSub), this.onRendered = new SlickEvent("onRendered", externalPubSub), this.onScroll = new SlickEvent("onScroll", externalPubSub), this.onSelectedRowsChanged = new SlickEvent("onSelectedRowsChanged", externalPubSub), this.onSetOptions = new SlickEvent("onSetOptions", externalPubSub), this.onActivateChangedOptions = new SlickEvent("onActivateChangedOptions", externalPubSub), this.onSort = new SlickEvent("onSort", externalPubSub), this.onValidationError = new SlickEvent("onValidationError", externalPubSub), this.onViewportChanged = new SlickEvent("onViewportChanged", externalPubSub), this.onDragReplaceCells = new SlickEvent("onDragReplaceCells", externalPubSub), this.initialize(options);
    }
    //////////////////////////////////////////////////////////////////////////////////////////////
    // Grid and Dom Initialisation
    //////////////////////////////////////////////////////////////////////////////////////////////
    /** Initializes the grid. */
    init() {
      this.finishInitialization();
    }
    /**
       * Processes the provided grid options (mixing in default settings as needed),
       * validates required modules (for example, ensuring the column reorder drag module is loaded if column reordering is enabled),
       * and creates all necessary DOM elements for the grid (including header containers, viewports, canvases, panels, etc.).
       * It also caches CSS if the container or its ancestors are hidden and calls finish.
       *
       * @param {Partial<O>} options - Partial grid options to be applied during initialization.
       */
    initialize(options) {
      var _a;
      if (options != null && options.mixinDefaults ? (this._options || (this._options = options), Utils.applyDefaults(this._options, this._defaults)) : this._options = Utils.extend(!0, {}, this._defaults, options), this._options.docking = Utils.extend(!0, {}, this._defaults.docking, this._options.docking), this.scrollThrottle = this.actionThrottle(this.render.bind(this), this._options.scrollRenderThrottling), this.maxSupportedCssHeight = this.maxSupportedCssHeight || this.getMaxSupportedCssHeight(), this.validateAndEnforceOptions(), this.applyColumnPinningOptions(this.columns), this._columnDefaults.width = this._options.defaultColumnWidth, this._options.suppressCssChangesOnHiddenInit || this.cacheCssForHiddenInit(), this.updateColumnProps(), this._options.enableColumnReorder && typeof setupColumnReorderDrag == "undefined")
        throw new Error('Slick.setupColumnReorderDrag is undefined, make sure to import "slick.interactions.js"');
      this.editController = {
        commitCurrentEdit: this.commitCurrentEdit.bind(this),
        cancelCurrentEdit: this.cancelCurrentEdit.bind(this)
      }, Utils.emptyElement(this._container), this._container.style.outline = String(0), this._container.classList.add(this.uid), this._container.classList.add("slick-widget"), this._container.setAttribute("role", "grid"), this._container.setAttribute("aria-colcount", this.columns.length.toString()), this._container.setAttribute("aria-rowcount", Array.isArray(this.data) ? this.data.length.toString() : "0");
      let containerStyles = getComputedStyle(this._container);
      if (/relative|absolute|fixed/.test(containerStyles.position) || (this._container.style.position = "relative"), this._focusSink = Utils.createDomElement(
        "div",
        { tabIndex: 0, style: { position: "fixed", width: "0px", height: "0px", top: "0px", left: "0px", outline: "0px" } },
        this._container
      ), this._options.createTopHeaderPanel && (this._topHeaderPanelScroller = Utils.createDomElement(
        "div",
        { className: "slick-topheader-panel slick-state-default", style: { overflow: "hidden", position: "relative" } },
        this._container
      ), this._topHeaderPanelScroller.appendChild(document.createElement("div")), this._topHeaderPanel = Utils.createDomElement("div", null, this._topHeaderPanelScroller), this._topHeaderPanelSpacer = Utils.createDomElement(
        "div",
        { style: { display: "block", height: "1px", position: "absolute", top: "0px", left: "0px" } },
        this._topHeaderPanelScroller
      ), this._options.showTopHeaderPanel || Utils.hide(this._topHeaderPanelScroller)), this._headerRoot = Utils.createDomElement("div", { className: "slick-header-root" }, this._container), this._contentRoot = Utils.createDomElement("div", { className: "slick-content-root" }, this._container), this._options.createPreHeaderPanel) {
        let headerContainer = Utils.createDomElement("div", { className: "slick-preheader-container" }, this._headerRoot);
        this._preHeaderPanelScroller = Utils.createDomElement(
          "div",
          { className: "slick-preheader-panel slick-state-default", style: { overflow: "hidden", position: "relative" } },
          headerContainer
        ), this._preHeaderPanelScroller.appendChild(document.createElement("div")), this._preHeaderPanel = Utils.createDomElement("div", null, this._preHeaderPanelScroller), this._preHeaderPanelSpacer = Utils.createDomElement(
          "div",
          { style: { display: "block", height: "1px", position: "absolute", top: "0px", left: "0px" } },
          this._preHeaderPanelScroller
        ), this._preHeaderPanelR = this._preHeaderPanel, this._options.showPreHeaderPanel || Utils.hide(this._preHeaderPanelScroller);
      }
      let headerContainerL = Utils.createDomElement("div", { className: "slick-header-container" }, this._headerRoot);
      this._headerScrollerL = Utils.createDomElement(
        "div",
        { className: "slick-header slick-state-default slick-header-left", role: "rowgroup" },
        headerContainerL
      ), this._headerScroller.push(this._headerScrollerL), this._headerL = Utils.createDomElement(
        "div",
        { className: "slick-header-columns slick-header-columns-left", role: "row" },
        this._headerScrollerL
      ), this._headers = [this._headerL], this._headerRowScrollerL = Utils.createDomElement(
        "div",
        { className: "slick-headerrow slick-state-default", role: "rowgroup" },
        this._contentRoot
      ), this._headerRowScroller = [this._headerRowScrollerL], this._headerRowSpacerL = Utils.createDomElement(
        "div",
        { style: { display: "block", height: "1px", position: "absolute", top: "0px", left: "0px" } },
        this._headerRowScrollerL
      ), this._headerRowL = Utils.createDomElement(
        "div",
        { className: "slick-headerrow-columns slick-headerrow-columns-left", role: "row" },
        this._headerRowScrollerL
      ), this._headerRows = [this._headerRowL], this._topPanelScrollerL = Utils.createDomElement("div", { className: "slick-top-panel-scroller slick-state-default" }, this._contentRoot), this._topPanelScrollers = [this._topPanelScrollerL], this._topPanelL = Utils.createDomElement("div", { className: "slick-top-panel", style: { width: "10000px" } }, this._topPanelScrollerL), this._topPanels = [this._topPanelL], this._options.showColumnHeader || this._headerScroller.forEach((el) => {
        Utils.hide(el);
      }), this._options.showTopPanel || this._topPanelScrollers.forEach((scroller) => {
        Utils.hide(scroller);
      }), this._options.showHeaderRow || this._headerRowScroller.forEach((scroller) => {
        Utils.hide(scroller);
      }), this._viewportNode = Utils.createDomElement("div", { className: "slick-viewport slick-viewport-top slick-viewport-left" }, this._contentRoot), this._viewport = [this._viewportNode], this._options.viewportClass && this._viewport.forEach((view) => {
        view.classList.add(...Utils.classNameToList(this._options.viewportClass));
      }), this._activeViewportNode = this._viewportNode, this._canvasNode = Utils.createDomElement("div", { className: "grid-canvas grid-canvas-top grid-canvas-left" }, this._viewportNode), this._canvas = [this._canvasNode], this.scrollbarDimensions = this.scrollbarDimensions || this.measureScrollbar();
      let canvasWithScrollbarWidth = this.getCanvasWidth() + this.scrollbarDimensions.width;
      this._activeCanvasNode = this._canvasNode, this._topHeaderPanelSpacer && Utils.width(this._topHeaderPanelSpacer, canvasWithScrollbarWidth), this._preHeaderPanelSpacer && Utils.width(this._preHeaderPanelSpacer, canvasWithScrollbarWidth), this._headers.forEach((el) => {
        Utils.width(el, this.getHeadersWidth());
      }), Utils.width(this._headerRowSpacerL, canvasWithScrollbarWidth), this._options.createFooterRow && this.materializeFooterRow(), this._focusSink2 = this._focusSink.cloneNode(!0), this._container.appendChild(this._focusSink2), this.applyRTL((_a = this._options.rtl) != null ? _a : !1), this._options.explicitInitialization || this.finishInitialization();
    }
    /**
     * Completes grid initialisation by calculating viewport dimensions, measuring cell padding and border differences,
     * disabling text selection (except on editable inputs), setting docking options and viewport visibility,
     * updating column caches, creating column headers and footers, setting up column sorting,
     * creating CSS rules, binding ancestor scroll events, and binding various event handlers
     * (e.g. for scrolling, mouse, keyboard, drag-and-drop).
     * It also starts up any asynchronous post–render processing if enabled.
     */
    finishInitialization() {
      this.initialized || (this.initialized = !0, this.getViewportWidth(), this.getViewportHeight(), this.refreshDockingLayout(), this.measureCellPaddingAndBorder(), this.disableSelection(this._headers), this._options.enableTextSelectionOnCells || this._viewport.forEach((view) => {
        this._bindingEventService.bind(view, "selectstart", (event) => {
          event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement || event.preventDefault();
        });
      }), this.activateSingleViewportLayout(), this.setScroller(), this.setOverflow(), this.updateColumnCaches(), this.refreshRowDockingLayout(this.scrollTop, !0), this.createColumnHeaders(), this.createColumnFooter(), this.setupColumnSort(), this.createCssRules(), this.resizeCanvas(), this.updateAriaRowIndexes(), this._options.autoHeaderHeight && this.recalculateHeaderHeight(), this.bindAncestorScrollEvents(), this._bindingEventService.bind(this._container, "resize", this.resizeCanvas.bind(this)), this._bindingEventService.bind(this._viewport, "scroll", this.handleScroll.bind(this)), this._dockingHorizontalScroller && this._bindingEventService.bind(this._dockingHorizontalScroller, "scroll", this.handleScroll.bind(this), {}, "docking-horizontal-scroll"), this._options.enableMouseWheelScrollHandler && this._viewport.forEach((view) => {
        this.slickMouseWheelInstances.push(
          MouseWheel({
            element: view,
            onMouseWheel: this.handleMouseWheel.bind(this)
          })
        );
      }), this._bindingEventService.bind(this._headerScroller, "contextmenu", this.handleHeaderContextMenu.bind(this)), this._bindingEventService.bind(this._headerScroller, "click", this.handleHeaderClick.bind(this)), this._bindingEventService.bind(this._headerRowScrollerL, "scroll", this.handleHeaderRowScroll.bind(this)), this._options.createFooterRow && (this._bindingEventService.bind(this._footerRow, "contextmenu", this.handleFooterContextMenu.bind(this)), this._bindingEventService.bind(this._footerRow, "click", this.handleFooterClick.bind(this)), this._bindingEventService.bind(this._footerRowScrollerL, "scroll", this.handleFooterRowScroll.bind(this))), this._options.createTopHeaderPanel && this._bindingEventService.bind(this._topHeaderPanelScroller, "scroll", this.handleTopHeaderPanelScroll.bind(this)), this._options.createPreHeaderPanel && (this._bindingEventService.bind(this._preHeaderPanelScroller, "scroll", this.handlePreHeaderPanelScroll.bind(this)), this._bindingEventService.bind(
        this._preHeaderPanelScroller,
        "contextmenu",
        this.handlePreHeaderContextMenu.bind(this)
      ), this._bindingEventService.bind(this._preHeaderPanelScroller, "click", this.handlePreHeaderClick.bind(this))), this._bindingEventService.bind(this._focusSink, "keydown", this.handleKeyDown.bind(this)), this._bindingEventService.bind(this._focusSink2, "keydown", this.handleKeyDown.bind(this)), this._bindingEventService.bind(this._canvas, "keydown", this.handleKeyDown.bind(this)), this._bindingEventService.bind(this._canvas, "click", this.handleClick.bind(this)), this._bindingEventService.bind(this._canvas, "dblclick", this.handleDblClick.bind(this)), this._bindingEventService.bind(this._canvas, "contextmenu", this.handleContextMenu.bind(this)), this._bindingEventService.bind(this._canvas, "mouseover", this.handleCellMouseOver.bind(this)), this._bindingEventService.bind(this._canvas, "mouseout", this.handleCellMouseOut.bind(this)), this.bindDockingOverlayEvents(), this.createDraggable(), this._options.suppressCssChangesOnHiddenInit || this.restoreCssFromHiddenInit());
    }
    /** Create the cell drag interaction using the active selection model's modifier-key policy. */
    createDraggable() {
      var _a, _b, _c;
      if (!Draggable)
        return;
      let preventDragFromKeys = ((_b = (_a = this.getSelectionModel()) == null ? void 0 : _a.getOptions()) == null ? void 0 : _b.enableMultiSelection) === !0 ? (_c = this._options.preventDragFromKeys) == null ? void 0 : _c.filter((key) => key !== "ctrlKey" && key !== "metaKey") : this._options.preventDragFromKeys;
      this.slickDraggableInstance = Draggable({
        containerElement: this._container,
        allowDragFrom: `div.slick-cell, div.${this.dragReplaceEl.cssClass}`,
        dragFromClassDetectArr: [{ tag: "dragReplaceHandle", id: this.dragReplaceEl.id }],
        // the slick cell parent must always contain `.dnd` and/or `.cell-reorder` class to be identified as draggable
        allowDragFromClosest: this._options.allowDragFromClosest,
        preventDragFromKeys,
        onDragInit: this.handleDragInit.bind(this),
        onDragStart: this.handleDragStart.bind(this),
        onDrag: this.handleDrag.bind(this),
        onDragEnd: this.handleDragEnd.bind(this)
      });
    }
    /**
    * Finds all container ancestors/parents (including the grid container itself) that are hidden (i.e. have display:none)
    * and temporarily applies visible CSS properties (absolute positioning, hidden visibility, block display)
    * so that dimensions can be measured correctly.
    * It stores the original CSS properties in an internal array for later restoration.
    *
    * Related to issue: https://github.com/6pac/SlickGrid/issues/568 */
    cacheCssForHiddenInit() {
      this._hiddenParents = Utils.parents(this._container, ":hidden"), this.oldProps = [], this._hiddenParents.forEach((el) => {
        let old = {};
        Object.keys(this.cssShow).forEach((name) => {
          this.cssShow && (old[name] = el.style[name], el.style[name] = this.cssShow[name]);
        }), this.oldProps.push(old);
      });
    }
    /**
     * Registers an external plugin to the grid’s internal plugin list.
     * Once added, it immediately initialises the plugin by calling its init()
     * method with the grid instance.
     * @param {T} plugin - The plugin instance to be registered.
     */
    registerPlugin(plugin) {
      this.plugins.unshift(plugin), plugin.init(this);
    }
    /**
     * Unregister (destroy) an external Plugin.
     * Searches for the specified plugin in the grid’s plugin list.
     * When found, it calls the plugin’s destroy() method and removes the plugin from the list,
     * thereby unregistering it from the grid.
     * @param {T} plugin - The plugin instance to be registered.
     */
    unregisterPlugin(plugin) {
      var _a;
      for (let i = this.plugins.length; i >= 0; i--)
        if (this.plugins[i] === plugin) {
          (_a = this.plugins[i]) == null || _a.destroy(), this.plugins.splice(i, 1);
          break;
        }
    }
    /**
     * Destroy (dispose) of SlickGrid
     *
     * Unbinds all event handlers, cancels any active cell edits, triggers the onBeforeDestroy event,
     * unregisters and destroys plugins, destroys column reorder and other interaction instances,
     * unbinds ancestor scroll events, removes CSS rules, unbinds events from all key DOM elements
     * (canvas, viewports, header, footer, etc.), empties the grid container, removes the grid’s uid class,
     * and clears all timers. Optionally, if shouldDestroyAllElements is true,
     * calls destroyAllElements to nullify all DOM references.
     *
     * @param {boolean} shouldDestroyAllElements - do we want to destroy (nullify) all DOM elements as well? This help in avoiding mem leaks
     */
    destroy(shouldDestroyAllElements) {
      var _a, _b, _c, _d, _e, _f, _g;
      this.clearAllTimers(), this.slickDraggableInstance = this.destroyAllInstances(this.slickDraggableInstance), this.slickMouseWheelInstances = this.destroyAllInstances(this.slickMouseWheelInstances), this.slickResizableInstances = this.destroyAllInstances(this.slickResizableInstances), (_a = this.getEditorLock()) == null || _a.cancelCurrentEdit(), this.clearInternalDomCaches(), this.triggerEvent(this.onBeforeDestroy, {}), this._bindingEventService.unbindAll(), (_c = (_b = this._pubSubService) == null ? void 0 : _b.unsubscribeAll) == null || _c.call(_b);
      let i = this.plugins.length;
      for (; i--; )
        this.unregisterPlugin(this.plugins[i]);
      (_d = this._columnReorderDrag) == null || _d.destroy(), this._columnReorderDrag = void 0, (_e = this._focusSink) == null || _e.remove(), (_f = this._focusSink2) == null || _f.remove(), this.initialized = !1, Utils.emptyElement(this._container), (_g = this._container) == null || _g.style.setProperty("min-height", ""), this.removeCssRules(), shouldDestroyAllElements && this.destroyElementReferences();
    }
    /**
     * Drops every DOM reference the instance still holds so a retained grid object cannot keep the
     * detached tree alive. Fields are selected by content (an element, a non-empty array of elements,
     * or a plain record of elements), so new element fields are covered without a name list.
     */
    destroyElementReferences() {
      let isElement = (value) => value instanceof Element, holdsElements = (value) => isElement(value) || Array.isArray(value) && value.length > 0 && value.every(isElement) || !!value && typeof value == "object" && Object.getPrototypeOf(value) === Object.prototype && Object.values(value).length > 0 && Object.values(value).every(isElement), self = this;
      for (let key of Object.keys(self))
        holdsElements(self[key]) && (self[key] = null);
      this.dockingChromeByColumn.clear();
    }
    /**
    * Call destroy method, when exists, on all the instance(s) it found
    *
    * Given either a single instance or an array of instances (e.g. draggable, mousewheel, resizable),
    * pops each one and calls its destroy method if available, then resets the input to an empty array
    * (or null for a single instance). Returns the reset value.
    *
    * @params  instances - can be a single instance or a an array of instances
    */
    destroyAllInstances(inputInstances) {
      if (inputInstances) {
        let instances = Array.isArray(inputInstances) ? inputInstances : [inputInstances], instance;
        for (; Utils.isDefined(instance = instances.pop()); )
          instance && typeof instance.destroy == "function" && instance.destroy();
      }
      return inputInstances = Array.isArray(inputInstances) ? [] : null, inputInstances;
    }
    /** Returns an object containing all of the Grid options set on the grid. See a list of Grid Options here. */
    getOptions() {
      return this._options;
    }
    /**
     * Extends grid options with a given hash. If an there is an active edit, the grid will attempt to commit the changes and only continue if the attempt succeeds.
     * @param {Object} options - an object with configuration options.
     * @param {Boolean} [suppressRender] - do we want to supress the grid re-rendering? (defaults to false)
     * @param {Boolean} [suppressColumnSet] - do we want to supress the columns set, via "setColumns()" method? (defaults to false)
     * @param {Boolean} [suppressSetOverflow] - do we want to suppress the call to `setOverflow`
     */
    setOptions(newOptions, suppressRender, suppressColumnSet, suppressSetOverflow) {
      var _a, _b, _c, _d, _e, _f, _g;
      this.prepareForOptionsChange();
      let removePinning = Object.prototype.hasOwnProperty.call(newOptions, "pinning") && (newOptions.pinning === void 0 || newOptions.pinning === null);
      if (((_a = newOptions.pinning) == null ? void 0 : _a.columns) !== void 0) {
        suppressColumnSet || (this._invalidPinningAlerted = !1);
        let prospectivePinnedIndexes = this.getProspectivePinnedColumnIndexes(newOptions.pinning.columns);
        if (!this.validatePinnedColumnIndexes(prospectivePinnedIndexes, !0)) {
          let pinningWithoutColumns = { ...newOptions.pinning };
          delete pinningWithoutColumns.columns;
          let optionsWithoutPinning = { ...newOptions };
          delete optionsWithoutPinning.pinning, newOptions = {
            ...optionsWithoutPinning,
            ...Object.keys(pinningWithoutColumns).length ? { pinning: pinningWithoutColumns } : {}
          };
        }
      }
      if (this._options.enableAddRow !== newOptions.enableAddRow && this.invalidateRow(this.getDataLength()), newOptions.rtl !== void 0 && !!newOptions.rtl != !!this._options.rtl) {
        console.warn('[SlickGrid] the "rtl" option is only applied when the grid is created; the change was ignored.');
        let optionsWithoutRtl = { ...newOptions };
        delete optionsWithoutRtl.rtl, newOptions = optionsWithoutRtl;
      }
      let originalOptions = Utils.extend(!0, {}, this._options);
      if (this._options = Utils.extend(!0, this._options, newOptions), removePinning && delete this._options.pinning, newOptions.stickyRows !== void 0) {
        let incomingStickyRows = (_b = newOptions.stickyRows) != null ? _b : {};
        this._options.stickyRows = {
          top: Utils.replaceList(incomingStickyRows.top),
          bottom: Utils.replaceList(incomingStickyRows.bottom),
          both: Utils.replaceList(incomingStickyRows.both)
        };
      }
      if (newOptions.pinning !== void 0 && newOptions.pinning !== null) {
        let incomingPinning = newOptions.pinning, currentPinning = (_c = this._options.pinning) != null ? _c : {}, replaceColumnReferences = (incoming, current) => {
          let references = incoming !== void 0 ? incoming : current;
          return typeof references == "number" ? references : Utils.replaceList(references);
        };
        this._options.pinning = {
          ...currentPinning,
          ...incomingPinning.columns !== void 0 ? {
            columns: {
              left: replaceColumnReferences(incomingPinning.columns.left, (_d = currentPinning.columns) == null ? void 0 : _d.left),
              right: replaceColumnReferences(incomingPinning.columns.right, (_e = currentPinning.columns) == null ? void 0 : _e.right)
            }
          } : {},
          ...incomingPinning.rows !== void 0 ? {
            rows: {
              top: Utils.replaceList(incomingPinning.rows.top, (_f = currentPinning.rows) == null ? void 0 : _f.top),
              bottom: Utils.replaceList(incomingPinning.rows.bottom, (_g = currentPinning.rows) == null ? void 0 : _g.bottom)
            }
          } : {}
        };
      }
      this.triggerEvent(this.onSetOptions, { optionsBefore: originalOptions, optionsAfter: this._options }), (newOptions.rowHeight !== void 0 || newOptions.rowHeightProvider !== void 0 || newOptions.enableVariableRowHeight !== void 0) && (this.rowHeightsDirty = !0), newOptions.scrollRenderThrottling !== void 0 && newOptions.scrollRenderThrottling !== originalOptions.scrollRenderThrottling && (this.scrollThrottle.dequeue(), clearTimeout(this._executionBlockTimer), this.scrollThrottle = this.actionThrottle(this.render.bind(this), this._options.scrollRenderThrottling)), this.internal_setOptions(suppressRender, suppressColumnSet, suppressSetOverflow);
    }
    /**
     * If option.mixinDefaults is true then external code maintains a reference to the options object. In this case there is no need
     * to call setOptions() - changes can be made directly to the object. However setOptions() also performs some recalibration of the
     * grid in reaction to changed options. activateChangedOptions call the same recalibration routines as setOptions() would have.
     * @param {Boolean} [suppressRender] - do we want to supress the grid re-rendering? (defaults to false)
     * @param {Boolean} [suppressColumnSet] - do we want to supress the columns set, via "setColumns()" method? (defaults to false)
     * @param {Boolean} [suppressSetOverflow] - do we want to suppress the call to `setOverflow`
     */
    activateChangedOptions(suppressRender, suppressColumnSet, suppressSetOverflow) {
      this.prepareForOptionsChange(), this.invalidateRow(this.getDataLength()), this.triggerEvent(this.onActivateChangedOptions, { options: this._options }), this.internal_setOptions(suppressRender, suppressColumnSet, suppressSetOverflow);
    }
    /**
     * Attempts to commit any active cell edit via the editor lock; if successful, calls makeActiveCellNormal to exit edit mode.
     *
     * @returns {void} - Does not return a value.
     */
    prepareForOptionsChange() {
      var _a;
      (_a = this.getEditorLock()) != null && _a.commitCurrentEdit() && this.makeActiveCellNormal();
    }
    /**
     * Depending on new options, sets column header visibility, validates options, applies docking options,
     * forces viewport height recalculation if needed, updates viewport overflow, re-renders the grid (unless suppressed),
     * sets the scroller elements, and reinitialises mouse wheel scrolling as needed.
     *
     * @param {boolean} [suppressRender] - If `true`, prevents the grid from re-rendering.
     * @param {boolean} [suppressColumnSet] - If `true`, prevents the columns from being reset.
     * @param {boolean} [suppressSetOverflow] - If `true`, prevents updating the viewport overflow setting.
     */
    internal_setOptions(suppressRender, suppressColumnSet, suppressSetOverflow) {
      this._options.showColumnHeader !== void 0 && this.setColumnHeaderVisibility(this._options.showColumnHeader), this.validateAndEnforceOptions(), this.applyColumnPinningOptions(this.columns), this.refreshDockingLayout(), this.refreshRowDockingLayout(this.scrollTop, !0), !this.hasConfiguredDocking() && this.hasDockingHorizontalScroller() && this.deactivateSingleViewportLayout(), this._options.createFooterRow && !this._footerRow ? this.materializeFooterRow() : !this._options.createFooterRow && this._footerRow && this._footerRowScroller.forEach((scroller) => {
        Utils.hide(scroller);
      }), this._viewport.forEach((view) => {
        view.style.overflowY = this._options.autoHeight ? "hidden" : "auto";
      }), this.setScroller(), suppressSetOverflow || this.setOverflow(), suppressColumnSet || this.setColumns(this.columns), suppressRender || this.render(), this._options.enableMouseWheelScrollHandler && this._viewport && (!this.slickMouseWheelInstances || this.slickMouseWheelInstances.length === 0) ? this._viewport.forEach((view) => {
        this.slickMouseWheelInstances.push(
          MouseWheel({
            element: view,
            onMouseWheel: this.handleMouseWheel.bind(this)
          })
        );
      }) : this._options.enableMouseWheelScrollHandler === !1 && this.destroyAllInstances(this.slickMouseWheelInstances), this.handleAutoHeaderHeightChange();
    }
    /**
    * Builds the footer-row DOM (scrollers, spacers and footer-row containers) in the
    * single viewport — the construction path shared by init and by a runtime
    * `setOptions({ createFooterRow: true })` enable. On an already-initialized grid it
    * also binds the footer events (during init they are bound in `finishInitialization`).
    * Runtime disable hides the footer rather than destroying it (symmetric with
    * `showFooterRow`).
    */
    materializeFooterRow() {
      var _a;
      let canvasWithScrollbarWidth = this.getCanvasWidth() + (((_a = this.scrollbarDimensions) == null ? void 0 : _a.width) || 0);
      this._footerRowScrollerL = Utils.createDomElement("div", { className: "slick-footerrow slick-state-default" }, this._contentRoot), this._footerRowScroller = [this._footerRowScrollerL], this._footerRowSpacerL = Utils.createDomElement(
        "div",
        { style: { display: "block", height: "1px", position: "absolute", top: "0px", left: "0px" } },
        this._footerRowScrollerL
      ), Utils.width(this._footerRowSpacerL, canvasWithScrollbarWidth), this._footerRowL = Utils.createDomElement(
        "div",
        { className: "slick-footerrow-columns slick-footerrow-columns-left" },
        this._footerRowScrollerL
      ), this._footerRow = [this._footerRowL], this.hasConfiguredColumnDocking() && (this.dockingFooterRowRegions = this.createDockingChromeRegionSet(this._footerRowL, "slick-footerrow-columns")), this._options.showFooterRow || this._footerRowScroller.forEach((scroller) => {
        Utils.hide(scroller);
      }), this.initialized && (this._bindingEventService.bind(this._footerRow, "contextmenu", this.handleFooterContextMenu.bind(this)), this._bindingEventService.bind(this._footerRow, "click", this.handleFooterClick.bind(this)), this._bindingEventService.bind(this._footerRowScroller, "scroll", this.handleFooterRowScroll.bind(this)));
    }
    /**
     *
     * Ensures consistency in option setting, by thastIF autoHeight IS enabled, leaveSpaceForNewRows is set to FALSE.
     * And, if forceFitColumns is True, then autosizeColsMode is set to LegacyForceFit.
     */
    validateAndEnforceOptions() {
      var _a;
      this._options.autoHeight && (this._options.leaveSpaceForNewRows = !1), (_a = this._options.pinning) != null && _a.columns && this.validatePinnedColumnIndexes(this.getPinnedColumnIndexes(), !1);
    }
    /**
     * Unregisters a current selection model and registers a new one. See the definition of SelectionModel for more information.
     * @param {Object} selectionModel A SelectionModel.
     */
    setSelectionModel(model) {
      var _a, _b;
      let recreateDraggable = this.initialized && !!this.slickDraggableInstance;
      recreateDraggable && (this.slickDraggableInstance = this.destroyAllInstances(this.slickDraggableInstance)), this.selectionModel && (this.selectionModel.onSelectedRangesChanged.unsubscribe(this.selectedRangesChangedHandler), (_b = (_a = this.selectionModel).destroy) == null || _b.call(_a)), this.selectionModel = model, this.selectionModel && (this.selectionModel.init(this), this.selectionModel.onSelectedRangesChanged.subscribe(this.selectedRangesChangedHandler)), recreateDraggable && this.createDraggable();
    }
    /** Returns the current SelectionModel. See here for more information about SelectionModels. */
    getSelectionModel() {
      return this.selectionModel;
    }
    /**
     * Updates an existing column definition and a corresponding header DOM element with the new title and tooltip.
     * @param {Number|String} columnId Column id.
     * @param {string | HTMLElement | DocumentFragment} [title] New column name.
     * @param {String} [toolTip] New column tooltip.
     */
    updateColumnHeader(columnId, title, toolTip) {
      if (this.initialized) {
        let idx = this.getColumnIndex(columnId);
        if (!Utils.isDefined(idx))
          return;
        let columnDef = this.columns[idx], header = this.getColumnByIndex(idx);
        return header && (title !== void 0 && (this.columns[idx].name = title), toolTip !== void 0 && (this.columns[idx].toolTip = toolTip), this.triggerEvent(this.onBeforeHeaderCellDestroy, {
          node: header,
          column: columnDef,
          grid: this
        }), header.setAttribute("title", toolTip || ""), title !== void 0 && this.applyHtmlCode(header.children[0], title), this.triggerEvent(this.onHeaderCellRendered, {
          node: header,
          column: columnDef,
          grid: this
        })), header;
      }
    }
    /**
     * Get the Header DOM element
     * @param {C} columnDef - column definition
     */
    getHeader(columnDef) {
      if (!columnDef)
        return this._headerL;
      let idx = this.getColumnIndex(columnDef.id);
      return this.usesDockingChromeRegions() ? this.getDockingChromeRegion("header", this.getColumnDockingBand(idx)) : this._headerL;
    }
    /**
     * Get a specific Header Column DOM element by its column Id or index
     * @param {Number|String} columnIdOrIdx - column Id or index
     */
    getHeaderColumn(columnIdOrIdx) {
      var _a, _b, _c, _d, _e;
      let idx = typeof columnIdOrIdx == "number" ? columnIdOrIdx : this.getColumnIndex(columnIdOrIdx);
      if (this.usesDockingChromeRegions())
        return this._headerL.querySelector(
          `.slick-header-column[data-id="${String((_b = (_a = this.columns[idx]) == null ? void 0 : _a.id) != null ? _b : columnIdOrIdx)}"]`
        );
      let targetHeader = this._headerL, targetIndex = idx, directMatch = targetHeader.children[targetIndex], targetColumnId = String((_d = (_c = this.columns[idx]) == null ? void 0 : _c.id) != null ? _d : columnIdOrIdx), directMatchColumn = Utils.storage.get(directMatch, "column");
      return directMatch && (((_e = directMatch.dataset) == null ? void 0 : _e.id) === targetColumnId || String(directMatchColumn == null ? void 0 : directMatchColumn.id) === targetColumnId) ? directMatch : Array.from(targetHeader.children).find((child) => {
        var _a2;
        return ((_a2 = child.dataset) == null ? void 0 : _a2.id) === targetColumnId;
      }) || void 0;
    }
    /** Get the Header Row DOM element */
    getHeaderRow() {
      return this._headerRowL;
    }
    /** Get the Footer DOM element */
    getFooterRow() {
      return this._footerRowL;
    }
    /**
     * Get Header Row Column DOM element by its column Id or index
     * @param {Number|String} columnIdOrIdx - column Id or index
     */
    getHeaderRowColumn(columnIdOrIdx) {
      let idx = typeof columnIdOrIdx == "number" ? columnIdOrIdx : this.getColumnIndex(columnIdOrIdx);
      if (this.usesDockingChromeRegions())
        return this._headerRowL.querySelector(`.slick-headerrow-column.l${idx}`);
      let headerRowTarget = this._headerRowL;
      return headerRowTarget.querySelector(`.slick-headerrow-column.l${idx}`) || headerRowTarget.children[idx];
    }
    /**
     * Get the Footer Row Column DOM element by its column Id or index
     * @param {Number|String} columnIdOrIdx - column Id or index
     */
    getFooterRowColumn(columnIdOrIdx) {
      var _a;
      let idx = typeof columnIdOrIdx == "number" ? columnIdOrIdx : this.getColumnIndex(columnIdOrIdx);
      if (this.usesDockingChromeRegions())
        return (_a = this._footerRowL) == null ? void 0 : _a.querySelector(`.slick-footerrow-column.l${idx}`);
      let footerRowTarget = this._footerRowL;
      return (footerRowTarget == null ? void 0 : footerRowTarget.querySelector(`.slick-footerrow-column.l${idx}`)) || (footerRowTarget == null ? void 0 : footerRowTarget.children[idx]);
    }
    /**
     * If footer rows are enabled, clears existing footer cells then iterates over all columns.
     * For each visible column, it creates a footer cell element (adding docking classes if needed),
     * stores the column definition in the element’s storage, and triggers the onFooterRowCellRendered event.
     */
    createColumnFooter() {
      if (this._options.createFooterRow) {
        this.usesDockingChromeRegions() ? this.dockingFooterRowRegions = this.createDockingChromeRegionSet(this._footerRowL, "slick-footerrow-columns") : (this.resetDockingChromeRegionSet(this._footerRowL, "slick-footerrow-columns", "left"), this.dockingFooterRowRegions = void 0);
        for (let i = 0; i < this.columns.length; i++) {
          let m = this.columns[i];
          if (!m || m.hidden)
            continue;
          let band = this.getColumnDockingBand(i), footerRowCell = Utils.createDomElement(
            "div",
            { className: `slick-state-default slick-footerrow-column l${i} r${i}` },
            this.getDockingChromeRegion("footerRow", band)
          ), className = band !== "center" ? "pinned" : null;
          className && footerRowCell.classList.add(className), Utils.storage.put(footerRowCell, "column", m), this.triggerEvent(this.onFooterRowCellRendered, {
            node: footerRowCell,
            column: m,
            grid: this
          });
        }
        this.applyDockingToColumnChrome();
      }
    }
    /**
     * For each header container, binds a click event that—
     *    if the clicked header is sortable and no column resizing is in progress—
     *      --> toggles the sort direction (or adds/removes the column in a multi–column sort),
     *      --> triggers onBeforeSort
     *      --> and if not cancelled, updates the sort columns and triggers onSort.
     */
    setupColumnSort() {
      this._bindingEventService.unbindAll("colsorts"), this._headers.forEach((header) => {
        let sortCallback = (e) => {
          var _a;
          if (this.columnResizeDragging || e.target.classList.contains("slick-resizable-handle"))
            return;
          let coll = e.target.closest(".slick-header-column");
          if (!coll)
            return;
          let column = Utils.storage.get(coll, "column");
          if (column != null && column.sortable) {
            if (!((_a = this.getEditorLock()) != null && _a.commitCurrentEdit()))
              return;
            let previousSortColumns = this.sortColumns.slice(), sortColumn = null, i = 0;
            for (; i < this.sortColumns.length; i++)
              if (this.sortColumns[i].columnId === column.id) {
                sortColumn = this.sortColumns[i], sortColumn.sortAsc = !sortColumn.sortAsc;
                break;
              }
            let hadSortCol = !!sortColumn;
            this._options.tristateMultiColumnSort ? (sortColumn || (sortColumn = { columnId: column.id, sortAsc: column.defaultSortAsc, sortCol: column }), hadSortCol && sortColumn.sortAsc && (this.sortColumns.splice(i, 1), sortColumn = null), this._options.multiColumnSort || (this.sortColumns = []), sortColumn && (!hadSortCol || !this._options.multiColumnSort) && this.sortColumns.push(sortColumn)) : e.metaKey && this._options.multiColumnSort ? sortColumn && this.sortColumns.splice(i, 1) : ((!e.shiftKey && !e.metaKey || !this._options.multiColumnSort) && (this.sortColumns = []), sortColumn ? this.sortColumns.length === 0 && this.sortColumns.push(sortColumn) : (sortColumn = { columnId: column.id, sortAsc: column.defaultSortAsc, sortCol: column }, this.sortColumns.push(sortColumn)));
            let onSortArgs;
            this._options.multiColumnSort ? onSortArgs = {
              multiColumnSort: !0,
              previousSortColumns,
              sortCols: this.sortColumns.map((col) => {
                let tempCol = this.getColumnById(col.columnId);
                return tempCol && !tempCol.hidden ? { columnId: tempCol.id, sortCol: tempCol, sortAsc: col.sortAsc } : null;
              }).filter((el) => el)
            } : onSortArgs = {
              multiColumnSort: !1,
              previousSortColumns,
              columnId: this.sortColumns.length > 0 ? column.id : null,
              sortCol: this.sortColumns.length > 0 ? column : null,
              sortAsc: this.sortColumns.length > 0 ? this.sortColumns[0].sortAsc : !0
            }, this.triggerEvent(this.onBeforeSort, onSortArgs, e).getReturnValue() !== !1 && (this.setSortColumns(this.sortColumns), this.triggerEvent(this.onSort, onSortArgs, e));
          }
        };
        this._bindingEventService.bind(
          header,
          "keydown",
          ((e) => {
            this.triggerEvent(this.onHeaderKeyDown, { event: e, column: Utils.storage.get(e.target.closest(".slick-header-column"), "column"), grid: this }), (e.key === "Enter" || e.key === " ") && sortCallback(e);
          }),
          {},
          "colsorts"
        ), this._bindingEventService.bind(
          header,
          "click",
          ((e) => sortCallback(e)),
          {},
          "colsorts"
        );
      });
    }
    /**
     * Clears any existing header cells and header row cells, recalculates header widths,
     * then iterates over each visible column to create header cell elements
     * (and header row cells if enabled) with appropriate content, CSS classes, event bindings,
     * and sort indicator elements. Also triggers before–destroy and rendered events as needed.
     */
    createColumnHeaders() {
      this._bindingEventService.unbindAll("colheaders"), this.hasConfiguredColumnDocking() ? (this.dockingHeaderRegions = this.createDockingChromeRegionSet(this._headerL, "slick-header-columns"), this.dockingHeaderRowRegions = this.createDockingChromeRegionSet(this._headerRowL, "slick-headerrow-columns")) : (this.resetDockingChromeRegionSet(this._headerL, "slick-header-columns", "left"), this.resetDockingChromeRegionSet(this._headerRowL, "slick-headerrow-columns", "left"), this.dockingHeaderRegions = void 0, this.dockingHeaderRowRegions = void 0), this.getHeadersWidth(), Utils.width(this._headerL, this.getDockingChromeRootWidth());
      for (let i = 0, ln = this.columns.length; i < ln; i++) {
        let m = this.columns[i];
        if (!m || m.hidden)
          continue;
        let band = this.getColumnDockingBand(i), headerTarget = this.getDockingChromeRegion("header", band), headerRowTarget = this.getDockingChromeRegion("headerRow", band), header = Utils.createDomElement(
          "div",
          {
            id: `${this.uid + m.id}`,
            dataset: { id: String(m.id) },
            role: "columnheader",
            className: "slick-state-default slick-header-column",
            tabIndex: 0,
            ariaColIndex: `${i + 1}`
          },
          headerTarget
        );
        m.toolTip && (header.title = m.toolTip), m.reorderable || header.classList.add(this._options.unorderableColumnCssClass);
        let colNameElm = Utils.createDomElement("span", { className: "slick-column-name" }, header);
        this.applyHtmlCode(colNameElm, m.name);
        let colWidth = m.width - this.headerColumnWidthDiff;
        Utils.width(header, colWidth);
        let classname = m.headerCssClass || null;
        if (classname && header.classList.add(...Utils.classNameToList(classname)), classname = band !== "center" ? "pinned" : null, classname && header.classList.add(classname), this._bindingEventService.bind(header, "mouseenter", this.handleHeaderMouseEnter.bind(this), {}, "colheaders"), this._bindingEventService.bind(header, "mouseleave", this.handleHeaderMouseLeave.bind(this), {}, "colheaders"), this._bindingEventService.bind(header, "mouseover", this.handleHeaderMouseOver.bind(this), {}, "colheaders"), this._bindingEventService.bind(header, "mouseout", this.handleHeaderMouseOut.bind(this), {}, "colheaders"), Utils.storage.put(header, "column", m), (this._options.enableColumnReorder || m.sortable) && (this._bindingEventService.bind(header, "mouseenter", this.handleHeaderMouseHoverOn.bind(this), {}, "colheaders"), this._bindingEventService.bind(header, "mouseleave", this.handleHeaderMouseHoverOff.bind(this), {}, "colheaders")), m.hasOwnProperty("headerCellAttrs") && m.headerCellAttrs instanceof Object && Object.keys(m.headerCellAttrs).forEach((key) => {
          m.headerCellAttrs.hasOwnProperty(key) && header.setAttribute(key, m.headerCellAttrs[key]);
        }), m.sortable && (header.classList.add("slick-header-sortable"), Utils.createDomElement(
          "div",
          {
            className: `slick-sort-indicator ${this._options.numberedMultiColumnSort && !this._options.sortColNumberInSeparateSpan ? " slick-sort-indicator-numbered" : ""}`
          },
          header
        ), this._options.numberedMultiColumnSort && this._options.sortColNumberInSeparateSpan && Utils.createDomElement("div", { className: "slick-sort-indicator-numbered" }, header)), this.triggerEvent(this.onHeaderCellRendered, {
          node: header,
          column: m,
          grid: this
        }), this._options.showHeaderRow) {
          let headerRowCell = Utils.createDomElement(
            "div",
            { className: `slick-state-default slick-headerrow-column l${i} r${i}`, role: "gridcell", ariaColIndex: `${i + 1}` },
            headerRowTarget
          ), pinnedClasses = band !== "center" ? "pinned" : null;
          pinnedClasses && headerRowCell.classList.add(pinnedClasses), this._bindingEventService.bind(headerRowCell, "mouseenter", this.handleHeaderRowMouseEnter.bind(this), {}, "colheaders"), this._bindingEventService.bind(headerRowCell, "mouseleave", this.handleHeaderRowMouseLeave.bind(this), {}, "colheaders"), this._bindingEventService.bind(headerRowCell, "mouseover", this.handleHeaderRowMouseOver.bind(this), {}, "colheaders"), this._bindingEventService.bind(
            headerRowCell,
            "mouseout",
            this.handleHeaderRowMouseOut.bind(this),
            {},
            "colheaders"
          ), Utils.storage.put(headerRowCell, "column", m), this.triggerEvent(this.onHeaderRowCellRendered, {
            node: headerRowCell,
            column: m,
            grid: this
          });
        }
      }
      this.setSortColumns(this.sortColumns), this.setupColumnResize(), this._options.enableColumnReorder && (typeof this._options.enableColumnReorder == "function" ? this._options.enableColumnReorder(
        this,
        this._headers,
        this.headerColumnWidthDiff,
        this.setColumns,
        this.setupColumnResize,
        this.columns,
        this.getColumnIndex,
        this.uid,
        this.triggerEvent
      ) : this.setupColumnReorder()), this.applyDockingToColumnChrome(), this.handleAutoHeaderHeightChange();
    }
    /**
    * Enables or disables automatic header height handling.
    */
    handleAutoHeaderHeightChange() {
      let enabled = !!this._options.autoHeaderHeight, headers = [this._headerScrollerL];
      headers.forEach((header) => header.classList.toggle("slick-header-auto-height", enabled)), enabled || this.clearAutoHeaderHeightStyles(headers);
    }
    /**
    * Measures natural header heights and applies one common height to all header panes.
    */
    recalculateHeaderHeight() {
      if (!this._headerScrollerL)
        return;
      let headers = [this._headerScrollerL], currentHeight = parseFloat(this._headerScrollerL.style.getPropertyValue("--slick-auto-header-height") || "0");
      this.clearAutoHeaderHeightStyles(headers);
      let maxHeight = Math.max(...headers.map((header) => header.getBoundingClientRect().height));
      maxHeight > 0 && (this.setAutoHeaderHeightStyles(maxHeight, headers), Math.abs(maxHeight - currentHeight) > 0.5 && this.resizeCanvas());
    }
    /**
     * Destroys any existing column reorder drag instance and sets up native HTML5 drag & drop on the
     * header container, or on each docking band's header region. Configures callbacks (onDragStart, onDragEnd)
     * that snapshot the current column order, update the column order, set columns, trigger onColumnsReordered,
     * and reapply column resizing.
     */
    setupColumnReorder() {
      var _a;
      (_a = this._columnReorderDrag) == null || _a.destroy();
      let prevColumnIds = [], columnsBeforeDrag, headers = this.usesDockingChromeRegions() ? [this.getDockingChromeRegion("header", "left"), this.getDockingChromeRegion("header", "center"), this.getDockingChromeRegion("header", "right")] : [this._headerL], leftHeader = headers[0];
      this._columnReorderDrag = setupColumnReorderDrag({
        headers,
        container: this._container,
        viewportScrollContainerX: this._viewportScrollContainerX,
        // Only scrolling columns should auto-scroll; use contains() since offset comparisons
        // are not reliable across the header regions.
        canAutoScroll: (draggedEl) => !this.hasDockedColumns() || !leftHeader.contains(draggedEl),
        draggableSelector: ".slick-header-column",
        dragActiveClass: "slick-header-column-active",
        unorderableColumnCssClass: this._options.unorderableColumnCssClass,
        onDragStart: () => {
          prevColumnIds = this.columns.map((c) => c.id), columnsBeforeDrag = this.columns.slice();
        },
        onDragEnd: (reorderedIds, originalIds) => {
          var _a2;
          if (!columnsBeforeDrag || !((_a2 = this.getEditorLock()) != null && _a2.commitCurrentEdit()))
            return;
          let prevScrollLeft = this._viewportScrollContainerX.scrollLeft, finalColumns = reconcileColumnOrder(columnsBeforeDrag, reorderedIds, originalIds), finalColumnIds = finalColumns.map(({ id }) => id);
          this.arrayEquals(prevColumnIds, finalColumnIds) || (this.setColumns(finalColumns), this.scrollToX(prevScrollLeft), this.triggerEvent(this.onColumnsReordered, { impactedColumns: this.columns, previousColumnOrder: prevColumnIds }), this.setupColumnResize()), this.activeCellNode && this.setFocus();
        }
      });
    }
    /**
     * Returns a concatenated array containing the children (header column elements) from both the left and right header containers.
     * @returns {HTMLElement[]} - An array of header column elements.
     */
    getHeaderChildren() {
      if (this.usesDockingChromeRegions()) {
        let headers = Array.from(this._headerL.querySelectorAll(".slick-header-column"));
        return this.getVisibleColumns().map((column) => headers.find((header) => header.dataset.id === String(column.id))).filter((header) => !!header);
      }
      return this._headers.flatMap((header) => Array.from(header.children));
    }
    /**
     * When a resizable handle is double–clicked, extracts the column identifier from the parent element’s id
     * (by removing the grid uid) and triggers the onColumnsResizeDblClick event with that identifier.
     * @param {MouseEvent & { target: HTMLDivElement }} evt - The double-click event on the resizable handle.
     */
    handleResizeableDoubleClick(evt) {
      let triggeredByColumn = evt.target.parentElement.id.replace(this.uid, "");
      this.triggerEvent(this.onColumnsResizeDblClick, { triggeredByColumn });
    }
    /**
     * Ensures the Resizable module is available and then iterates over header children to remove
     * any existing resizable handles. Determines which columns are resizable (tracking the first
     * and last resizable columns) and for each eligible column, creates a resizable handle,
     * binds a double–click event, and creates a Resizable instance with callbacks for onResizeStart,
     * onResize, and onResizeEnd. These callbacks manage column width adjustments (including force–fit
     * and docked column considerations), update header and canvas widths, trigger related events,
     * and re–render the grid as needed.
     * @returns {void}
     */
    setupColumnResize() {
      var _a;
      let j, k, c, pageX, minPageX, maxPageX, firstResizable, lastResizable = -1, resizeAutoScrollDeltaX = 0, autoScrollClientX, autoScrollOffsetX = 0;
      this._bindingEventService.unbindAll("colresizes"), this.clearAutoScrollTimer();
      let children = this.getHeaderChildren(), vc = this.getVisibleColumns();
      for (let i = 0; i < children.length; i++)
        children[i].querySelectorAll(".slick-resizable-handle").forEach((handle) => handle.remove()), i < vc.length && ((_a = vc[i]) != null && _a.resizable) && (firstResizable === void 0 && (firstResizable = i), lastResizable = i);
      if (firstResizable === void 0)
        return;
      let stopColumnResizeAutoScroll = () => {
        this.clearAutoScrollTimer(), autoScrollOffsetX = 0;
      }, scheduleColumnResizeAutoScroll = (resizeCallback) => {
        this._columnResizeAutoScrollTimer || (this._columnResizeAutoScrollTimer = setInterval(() => {
          if (!this.initialized || !this._viewportScrollContainerX) {
            stopColumnResizeAutoScroll();
            return;
          }
          let viewportOffset = Utils.offset(this._viewportScrollContainerX), targetPageX = autoScrollOffsetX > 0 ? viewportOffset.left + this._viewportScrollContainerX.clientWidth + COLUMN_AUTOSCROLL_DISTANCE_PX : viewportOffset.left - COLUMN_AUTOSCROLL_DISTANCE_PX;
          resizeCallback(targetPageX + resizeAutoScrollDeltaX);
        }, COLUMN_AUTOSCROLL_INTERVAL_MS));
      }, updateColumnResizeAutoScroll = (clientX, targetPageX, resizeCallback) => {
        if (!this.initialized || !this._viewportScrollContainerX || this._options.rtl || !this._options.autoScrollOnColumnResize)
          return stopColumnResizeAutoScroll(), targetPageX;
        autoScrollClientX = isDefinedNumber(clientX) ? clientX : autoScrollClientX;
        let left = Utils.offset(this._viewportScrollContainerX).left, viewportWidth = this._viewportScrollContainerX.clientWidth, right = left + viewportWidth, browserW = window.innerWidth || document.documentElement.clientWidth || 0;
        return targetPageX <= left ? autoScrollOffsetX = targetPageX - left : targetPageX >= right ? autoScrollOffsetX = targetPageX - right : isDefinedNumber(autoScrollClientX) && browserW > 0 ? autoScrollOffsetX = autoScrollClientX <= RESIZE_AUTOSCROLL_BROWSER_EDGE_PX ? -1 : autoScrollClientX >= browserW - RESIZE_AUTOSCROLL_BROWSER_EDGE_PX ? 1 : 0 : autoScrollOffsetX = 0, autoScrollOffsetX ? (scheduleColumnResizeAutoScroll(resizeCallback), autoScrollOffsetX > 0 && viewportWidth ? Math.min(right, targetPageX) : targetPageX) : (stopColumnResizeAutoScroll(), targetPageX);
      };
      for (let i = 0; i < children.length; i++) {
        let colElm = children[i];
        if (i >= vc.length || !vc[i] || i < firstResizable || this._options.forceFitColumns && i >= lastResizable)
          continue;
        let resizeableHandle = Utils.createDomElement(
          "div",
          { className: "slick-resizable-handle", role: "separator", ariaOrientation: "horizontal" },
          colElm
        );
        this._bindingEventService.bind(
          resizeableHandle,
          "dblclick",
          this.handleResizeableDoubleClick.bind(this),
          {},
          "colresizes"
        );
        let applyColumnResize = (targetPageX, resizeElms) => {
          this.columnResizeDragging = !0;
          let actualMinWidth, d = Math.min(maxPageX, Math.max(minPageX, targetPageX)) - pageX;
          this._options.rtl && (d = -d);
          let x, newCanvasWidthR = 0;
          if (d < 0) {
            for (x = d, j = i; j >= 0; j--)
              c = vc[j], c && c.resizable && !c.hidden && (actualMinWidth = Math.max(c.minWidth || 0, this.absoluteColumnMinWidth), x && (c.previousWidth || 0) + x < actualMinWidth ? (x += (c.previousWidth || 0) - actualMinWidth, c.width = actualMinWidth) : (c.width = (c.previousWidth || 0) + x, x = 0));
            for (k = 0; k <= i; k++)
              c = vc[k], c && !c.hidden && this.getColumnDockingBand(k) === "right" && (newCanvasWidthR += c.width || 0);
            if (this._options.forceFitColumns)
              for (x = -d, j = i + 1; j < vc.length; j++)
                c = vc[j], c && !c.hidden && c.resizable && (x && c.maxWidth && c.maxWidth - (c.previousWidth || 0) < x ? (x -= c.maxWidth - (c.previousWidth || 0), c.width = c.maxWidth) : (c.width = (c.previousWidth || 0) + x, x = 0), this.getColumnDockingBand(j) === "right" && (newCanvasWidthR += c.width || 0));
            else
              for (j = i + 1; j < vc.length; j++)
                c = vc[j], c && !c.hidden && this.getColumnDockingBand(j) === "right" && (newCanvasWidthR += c.width || 0);
            if (this._options.forceFitColumns)
              for (x = -d, j = i + 1; j < vc.length; j++)
                c = vc[j], c && !c.hidden && c.resizable && (x && c.maxWidth && c.maxWidth - (c.previousWidth || 0) < x ? (x -= c.maxWidth - (c.previousWidth || 0), c.width = c.maxWidth) : (c.width = (c.previousWidth || 0) + x, x = 0));
          } else {
            for (x = d, newCanvasWidthR = 0, j = i; j >= 0; j--)
              if (c = vc[j], c && !c.hidden && c.resizable)
                if (x && c.maxWidth && c.maxWidth - (c.previousWidth || 0) < x)
                  x -= c.maxWidth - (c.previousWidth || 0), c.width = c.maxWidth;
                else {
                  let newWidth = (c.previousWidth || 0) + x;
                  c.width = newWidth, x = 0;
                }
            for (k = 0; k <= i; k++)
              c = vc[k], c && !c.hidden && this.getColumnDockingBand(k) === "right" && (newCanvasWidthR += c.width || 0);
            if (this._options.forceFitColumns)
              for (x = -d, j = i + 1; j < vc.length; j++)
                c = vc[j], c && !c.hidden && c.resizable && (actualMinWidth = Math.max(c.minWidth || 0, this.absoluteColumnMinWidth), x && (c.previousWidth || 0) + x < actualMinWidth ? (x += (c.previousWidth || 0) - actualMinWidth, c.width = actualMinWidth) : (c.width = (c.previousWidth || 0) + x, x = 0), this.getColumnDockingBand(j) === "right" && (newCanvasWidthR += c.width || 0));
            else
              for (j = i + 1; j < vc.length; j++)
                c = vc[j], c && !c.hidden && this.getColumnDockingBand(j) === "right" && (newCanvasWidthR += c.width || 0);
          }
          this.applyColumnHeaderWidths();
          let usesStickyTransformPath = this.usesStickyColumnTransformPath();
          if ((this._options.syncColumnCellResize || usesStickyTransformPath) && this.applyColumnWidths(), this.updateCanvasWidth(), usesStickyTransformPath && this.updateStickyColumnTransforms(), this._options.autoScrollOnColumnResize && !this._options.rtl && !this._options.forceFitColumns && this.getColumnDockingBand(i) === "center") {
            let columnRight = this.columnPosRight[i], previousScrollLeft = this._viewportScrollContainerX.scrollLeft, viewportWidth = Math.max(
              0,
              this._viewportScrollContainerX.clientWidth - this.dockingLayout.leftWidth - this.dockingLayout.rightWidth
            );
            if (i === vc.length - 1) {
              this._isResizingColumn = !0;
              let maxScrollLeft = Math.max(0, this._viewportScrollContainerX.scrollWidth - this._viewportScrollContainerX.clientWidth);
              this.scrollToX(maxScrollLeft);
            } else columnRight > previousScrollLeft + viewportWidth && (this._isResizingColumn = !0, this.scrollToX(columnRight - viewportWidth));
            resizeAutoScrollDeltaX += this._viewportScrollContainerX.scrollLeft - previousScrollLeft;
          }
          this.triggerEvent(this.onColumnsDrag, {
            triggeredByColumn: resizeElms.resizeableElement,
            resizeHandle: resizeElms.resizeableHandleElement
          });
        };
        this.slickResizableInstances.push(
          Resizable({
            resizeableElement: colElm,
            resizeableHandleElement: resizeableHandle,
            onResizeStart: (e, resizeElms) => {
              var _a2;
              let targetEvent = e.touches ? e.changedTouches[0] : e;
              if (!((_a2 = this.getEditorLock()) != null && _a2.commitCurrentEdit()))
                return !1;
              pageX = targetEvent.pageX, resizeElms.resizeableElement.classList.add("slick-header-column-active");
              let shrinkLeewayOnRight = null, stretchLeewayOnRight = null;
              for (let pw = 0; pw < children.length; pw++)
                pw < vc.length && vc[pw] && (vc[pw].previousWidth = children[pw].offsetWidth);
              if (this._options.forceFitColumns)
                for (shrinkLeewayOnRight = 0, stretchLeewayOnRight = 0, j = i + 1; j < vc.length; j++)
                  c = vc[j], c != null && c.resizable && (stretchLeewayOnRight !== null && (c.maxWidth ? stretchLeewayOnRight += c.maxWidth - (c.previousWidth || 0) : stretchLeewayOnRight = null), shrinkLeewayOnRight += (c.previousWidth || 0) - Math.max(c.minWidth || 0, this.absoluteColumnMinWidth));
              let shrinkLeewayOnLeft = 0, stretchLeewayOnLeft = 0;
              for (j = 0; j <= i; j++)
                c = vc[j], c != null && c.resizable && (stretchLeewayOnLeft !== null && (c.maxWidth ? stretchLeewayOnLeft += c.maxWidth - (c.previousWidth || 0) : stretchLeewayOnLeft = null), shrinkLeewayOnLeft += (c.previousWidth || 0) - Math.max(c.minWidth || 0, this.absoluteColumnMinWidth));
              this._options.rtl ? (maxPageX = pageX + Math.min(shrinkLeewayOnLeft != null ? shrinkLeewayOnLeft : 1e5, stretchLeewayOnRight != null ? stretchLeewayOnRight : 1e5), minPageX = pageX - Math.min(shrinkLeewayOnRight != null ? shrinkLeewayOnRight : 1e5, stretchLeewayOnLeft != null ? stretchLeewayOnLeft : 1e5)) : (maxPageX = pageX + Math.min(shrinkLeewayOnRight != null ? shrinkLeewayOnRight : 1e5, stretchLeewayOnLeft != null ? stretchLeewayOnLeft : 1e5), minPageX = pageX - Math.min(shrinkLeewayOnLeft != null ? shrinkLeewayOnLeft : 1e5, stretchLeewayOnRight != null ? stretchLeewayOnRight : 1e5)), resizeAutoScrollDeltaX = 0, autoScrollClientX = targetEvent.clientX, stopColumnResizeAutoScroll();
            },
            onResize: (e, resizeElms) => {
              let targetEvent = e.touches ? e.changedTouches[0] : e, targetPageX = targetEvent.pageX;
              this.getColumnDockingBand(i) === "center" && (targetPageX = updateColumnResizeAutoScroll(
                targetEvent.clientX,
                targetPageX,
                (resizePageX) => applyColumnResize(resizePageX, resizeElms)
              )), applyColumnResize(targetPageX + resizeAutoScrollDeltaX, resizeElms);
            },
            onResizeEnd: (_e, resizeElms) => {
              stopColumnResizeAutoScroll(), resizeAutoScrollDeltaX = 0, this._isResizingColumn = !1, resizeElms.resizeableElement.classList.remove("slick-header-column-active");
              let triggeredByColumn = resizeElms.resizeableElement.id.replace(this.uid, "");
              this.triggerEvent(this.onBeforeColumnsResize, { triggeredByColumn }).getReturnValue() === !0 && this.applyColumnHeaderWidths();
              let newWidth;
              for (j = 0; j < vc.length; j++)
                c = vc[j], c && !c.hidden && children[j] && (newWidth = children[j].offsetWidth, c.previousWidth !== newWidth && c.rerenderOnResize && this.invalidateAllRows());
              this.updateCanvasWidth(!0), this._options.autoHeaderHeight ? this.recalculateHeaderHeight() : this.render(), this.scrollToX(this._viewportScrollContainerX.scrollLeft), this.triggerEvent(this.onColumnsResized, { triggeredByColumn }), clearTimeout(this._columnResizeTimer), this._columnResizeTimer = setTimeout(() => this.columnResizeDragging = !1, this._options.columnResizingDelay);
            }
          })
        );
      }
    }
    // Column Management - Autosizing
    //////////////////////////////////////////////////////////////////////////////////////////////
    /**
     * Proportionally resize a specific column by its name, index or Id
     *
     * Resizes based on its content, but determines the column definition from the provided identifier or index.
     * Then, obtains a grid canvas and calls getColAutosizeWidth to compute and update the column’s width.
     */
    autosizeColumn(columnOrIndexOrId, isInit) {
      var _a, _b;
      let colDef = null, colIndex = -1;
      if (typeof columnOrIndexOrId == "number")
        colDef = this.columns[columnOrIndexOrId], colIndex = columnOrIndexOrId;
      else if (typeof columnOrIndexOrId == "string")
        for (let i = 0; i < this.columns.length; i++)
          this.columns[i].id === columnOrIndexOrId && (colDef = this.columns[i], colIndex = i);
      if (!colDef)
        return;
      this.canvas_context || (this.canvas = document.createElement("canvas"), (_a = this.canvas) != null && _a.getContext && (this.canvas_context = this.canvas.getContext("2d")));
      let gridCanvas = this.getCanvasNode(0, 0);
      this.getColAutosizeWidth(colDef, colIndex, gridCanvas, isInit || !1, colIndex);
      let colWidth = (_b = colDef.autoSize) == null ? void 0 : _b.widthPx;
      if (colWidth === void 0)
        return;
      let reRender = !!colDef.rerenderOnResize && colDef.width !== colWidth;
      colDef.width = colWidth, this.reRenderColumns(reRender);
    }
    /**
     * Returns true if the column should be treated as locked (i.e. not resized) based on autosize settings.
     * The decision is based on whether header text is not ignored, sizeToRemaining is false,
     * content size equals header width, and the current width is less than a pixel threshold (default 100px).
     *
     * @param {AutoSize} [autoSize={}] - The autosize configuration for the column.
     * @returns {boolean} - Returns `true` if the column should be treated as locked, otherwise `false`.
     */
    treatAsLocked(autoSize = {}) {
      var _a, _b;
      return !autoSize.ignoreHeaderText && !autoSize.sizeToRemaining && autoSize.contentSizePx === autoSize.headerWidthPx && ((_a = autoSize.widthPx) != null ? _a : 0) < ((_b = this._options.colAutosizeTreatAsLockedBelowWidth) != null ? _b : 100);
    }
    /** Proportionately resizes all columns to fill available horizontal space.
     * This does not take the cell contents into consideration.
     *
     * It does this by temporarily caching CSS for hidden containers, calling the internal autosizing logic
     * (internalAutosizeColumns) with the autosize mode and initialisation flag,
     * then restores the original CSS.
     */
    autosizeColumns(autosizeMode, isInit) {
      var _a;
      let checkHiddenParents = !((_a = this._hiddenParents) != null && _a.length);
      checkHiddenParents && this.cacheCssForHiddenInit(), this.internalAutosizeColumns(autosizeMode, isInit), checkHiddenParents && this.restoreCssFromHiddenInit();
    }
    /**
     * Implements the main autosizing algorithm. Depending on the autosize mode,
     * it may call legacyAutosizeColumns (for legacy force–fit modes), or proceed
     * to compute column widths based on available viewport width. It iterates over columns
     * to accumulate total widths, locked widths, and then adjusts widths proportionally.
     * Finally, it calls reRenderColumns to update the grid.
     *
     * @param {string} [autosizeMode] - The autosize mode. If undefined, defaults to `autosizeColsMode` from options.
     * @param {boolean} [isInit] - If `true`, applies initial settings for autosizing.
     */
    internalAutosizeColumns(autosizeMode, isInit) {
      var _a, _b, _c, _d, _e, _f, _g, _h, _i, _j, _k, _l, _m, _n, _o, _p, _q, _r, _s, _t;
      if (autosizeMode = autosizeMode || this._options.autosizeColsMode, autosizeMode === GridAutosizeColsMode.LegacyForceFit || autosizeMode === GridAutosizeColsMode.LegacyOff) {
        this.legacyAutosizeColumns();
        return;
      }
      if (autosizeMode === GridAutosizeColsMode.None)
        return;
      this.canvas = document.createElement("canvas"), (_a = this.canvas) != null && _a.getContext && (this.canvas_context = this.canvas.getContext("2d"));
      let gridCanvas = this.getCanvasNode(0, 0), viewportWidth = this.getViewportInnerWidth(), i, c, colWidth, reRender = !1, totalWidth = 0, totalWidthLessSTR = 0, strColsMinWidth = 0, totalMinWidth = 0, totalLockedColWidth = 0;
      for (i = 0; i < this.columns.length; i++)
        c = this.columns[i], this.getColAutosizeWidth(c, i, gridCanvas, isInit || !1, i), totalLockedColWidth += ((_b = c.autoSize) == null ? void 0 : _b.autosizeMode) === ColAutosizeMode.Locked ? c.width || 0 : this.treatAsLocked(c.autoSize) && ((_c = c.autoSize) == null ? void 0 : _c.widthPx) || 0, totalMinWidth += ((_d = c.autoSize) == null ? void 0 : _d.autosizeMode) === ColAutosizeMode.Locked ? c.width || 0 : this.treatAsLocked(c.autoSize) ? ((_e = c.autoSize) == null ? void 0 : _e.widthPx) || 0 : c.minWidth || 0, totalWidth += ((_f = c.autoSize) == null ? void 0 : _f.widthPx) || 0, totalWidthLessSTR += (_g = c.autoSize) != null && _g.sizeToRemaining ? 0 : ((_h = c.autoSize) == null ? void 0 : _h.widthPx) || 0, strColsMinWidth += (_i = c.autoSize) != null && _i.sizeToRemaining && c.minWidth || 0;
      let strColTotalGuideWidth = totalWidth - totalWidthLessSTR;
      if (autosizeMode === GridAutosizeColsMode.FitViewportToCols) {
        let setWidth = totalWidth + ((_k = (_j = this.scrollbarDimensions) == null ? void 0 : _j.width) != null ? _k : 0);
        autosizeMode = GridAutosizeColsMode.IgnoreViewport, this._options.viewportMaxWidthPx && setWidth > this._options.viewportMaxWidthPx ? (setWidth = this._options.viewportMaxWidthPx, autosizeMode = GridAutosizeColsMode.FitColsToViewport) : this._options.viewportMinWidthPx && setWidth < this._options.viewportMinWidthPx && (setWidth = this._options.viewportMinWidthPx, autosizeMode = GridAutosizeColsMode.FitColsToViewport), Utils.width(this._container, setWidth);
      }
      if (autosizeMode === GridAutosizeColsMode.FitColsToViewport)
        if (strColTotalGuideWidth > 0 && totalWidthLessSTR < viewportWidth - strColsMinWidth)
          for (i = 0; i < this.columns.length; i++) {
            if (c = this.columns[i], !c || c.hidden)
              continue;
            let totalSTRViewportWidth = viewportWidth - totalWidthLessSTR;
            (_l = c.autoSize) != null && _l.sizeToRemaining ? colWidth = totalSTRViewportWidth * (((_m = c.autoSize) == null ? void 0 : _m.widthPx) || 0) / strColTotalGuideWidth : colWidth = ((_n = c.autoSize) == null ? void 0 : _n.widthPx) || 0, c.rerenderOnResize && (c.width || 0) !== colWidth && (reRender = !0), c.width = colWidth;
          }
        else if (this._options.viewportSwitchToScrollModeWidthPercent && totalWidthLessSTR + strColsMinWidth > viewportWidth * this._options.viewportSwitchToScrollModeWidthPercent / 100 || totalMinWidth > viewportWidth)
          autosizeMode = GridAutosizeColsMode.IgnoreViewport;
        else {
          let unallocatedColWidth = totalWidthLessSTR - totalLockedColWidth, unallocatedViewportWidth = viewportWidth - totalLockedColWidth - strColsMinWidth;
          for (i = 0; i < this.columns.length; i++)
            c = this.columns[i], !(!c || c.hidden) && (colWidth = c.width || 0, ((_o = c.autoSize) == null ? void 0 : _o.autosizeMode) !== ColAutosizeMode.Locked && !this.treatAsLocked(c.autoSize) && ((_p = c.autoSize) != null && _p.sizeToRemaining ? colWidth = c.minWidth || 0 : (colWidth = unallocatedViewportWidth / unallocatedColWidth * (((_q = c.autoSize) == null ? void 0 : _q.widthPx) || 0) - 1, colWidth < (c.minWidth || 0) && (colWidth = c.minWidth || 0), unallocatedColWidth -= ((_r = c.autoSize) == null ? void 0 : _r.widthPx) || 0, unallocatedViewportWidth -= colWidth)), this.treatAsLocked(c.autoSize) && (colWidth = ((_s = c.autoSize) == null ? void 0 : _s.widthPx) || 0, colWidth < (c.minWidth || 0) && (colWidth = c.minWidth || 0)), c.rerenderOnResize && c.width !== colWidth && (reRender = !0), c.width = colWidth);
        }
      if (autosizeMode === GridAutosizeColsMode.IgnoreViewport)
        for (i = 0; i < this.columns.length; i++)
          !this.columns[i] || this.columns[i].hidden || (colWidth = ((_t = this.columns[i].autoSize) == null ? void 0 : _t.widthPx) || 0, this.columns[i].rerenderOnResize && this.columns[i].width !== colWidth && (reRender = !0), this.columns[i].width = colWidth);
      this.reRenderColumns(reRender);
    }
    /**
     * Calculates the ideal autosize width for a given column. First, it sets the default width from the column definition.
     * If the autosize mode is not Locked or Guide, then for ContentIntelligent mode it determines the column’s data type
     * (handling booleans, numbers, strings, dates, moments) and adjusts autosize settings accordingly.
     * It then calls getColContentSize to compute the width needed by the content, applies an additional
     * percentage multiplier and padding, clamps to min/max widths, and if in ContentExpandOnly mode ensures
     * the width is at least the default width. The computed width is stored in autoSize.widthPx.
     *
     * @param {C} columnDef - The column definition containing autosize settings and constraints.
     * @param {number} colIndex - The index of the column within the grid.
     * @param {HTMLElement} gridCanvas - The grid's canvas element where temporary elements will be created.
     * @param {boolean} isInit - If `true`, applies initial settings for row selection mode.
     * @param {number} colArrayIndex - The index of the column in the column array (used for multi-column adjustments).
     */
    getColAutosizeWidth(columnDef, colIndex, gridCanvas, isInit, colArrayIndex) {
      var _a;
      let autoSize = columnDef.autoSize;
      if (autoSize.widthPx = columnDef.width, autoSize.autosizeMode === ColAutosizeMode.Locked || autoSize.autosizeMode === ColAutosizeMode.Guide)
        return;
      let dl = this.getDataLength(), isoDateRegExp = new RegExp(/\d{4}-\d{2}-\d{2}T\d{2}:\d{2}:\d{2}(\.\d{3})?Z/);
      if (autoSize.autosizeMode === ColAutosizeMode.ContentIntelligent) {
        let colDataTypeOf = autoSize.colDataTypeOf, colDataItem;
        if (dl > 0 && !colDataTypeOf) {
          let tempRow = this.getDataItem(0);
          tempRow && (colDataItem = tempRow[columnDef.field], isoDateRegExp.test(colDataItem) && (colDataItem = Date.parse(colDataItem)), colDataTypeOf = typeof colDataItem, colDataTypeOf === "object" && (colDataItem instanceof Date && (colDataTypeOf = "date"), typeof moment != "undefined" && colDataItem instanceof moment && (colDataTypeOf = "moment")));
        }
        colDataTypeOf === "boolean" && (autoSize.colValueArray = [!0, !1]), colDataTypeOf === "number" && (autoSize.valueFilterMode = ValueFilterMode.GetGreatestAndSub), colDataTypeOf === "string" && (autoSize.valueFilterMode = ValueFilterMode.GetLongestText, autoSize.allowAddlPercent = 5), colDataTypeOf === "date" && (autoSize.colValueArray = [new Date(2009, 8, 30, 12, 20, 20)]), colDataTypeOf === "moment" && typeof moment != "undefined" && (autoSize.colValueArray = [moment([2009, 8, 30, 12, 20, 20])]);
      }
      let colWidth = autoSize.contentSizePx = this.getColContentSize(columnDef, colIndex, gridCanvas, isInit, colArrayIndex);
      colWidth === 0 && (colWidth = autoSize.widthPx || 0);
      let addlPercentMultiplier = autoSize.allowAddlPercent ? 1 + autoSize.allowAddlPercent / 100 : 1;
      colWidth = colWidth * addlPercentMultiplier + (this._options.autosizeColPaddingPx || 0), columnDef.minWidth && colWidth < columnDef.minWidth && (colWidth = columnDef.minWidth), columnDef.maxWidth && colWidth > columnDef.maxWidth && (colWidth = columnDef.maxWidth), (autoSize.autosizeMode === ColAutosizeMode.ContentExpandOnly || (_a = columnDef == null ? void 0 : columnDef.editor) != null && _a.ControlFillsColumn) && colWidth < (columnDef.width || 0) && (colWidth = columnDef.width || 0), autoSize.widthPx = colWidth;
    }
    /**
     * Determines the width needed to render a column’s content. It first measures the header width (if not ignored)
     * and uses it as a baseline. If an explicit colValueArray is provided, it measures that; otherwise, it creates
     * a RowInfo object to select a range of rows based on the rowSelectionMode. Depending on the valueFilterMode
     * (e.g. DeDuplicate, GetGreatestAndSub, GetLongestTextAndSub, GetLongestText), it adjusts the values to measure.
     * It then calls getColWidth (using either canvas text measurement or DOM measurement) and returns the maximum
     * of the header width and computed content width (adjusted by a ratio, if applicable).
     *
     * @param {C} columnDef - The column definition containing formatting and auto-sizing options.
     * @param {number} colIndex - The index of the column within the grid.
     * @param {HTMLElement} gridCanvas - The grid's canvas element where temporary elements will be created.
     * @param {boolean} isInit - If `true`, applies initial row selection mode settings.
     * @param {number} colArrayIndex - The index of the column in the column array (used for multi-column adjustments).
     * @returns {number} - The computed optimal column width in pixels.
     */
    getColContentSize(columnDef, colIndex, gridCanvas, isInit, colArrayIndex) {
      let autoSize = columnDef.autoSize, widthAdjustRatio = 1, i, tempVal, maxLen = 0, maxColWidth = 0;
      if (autoSize.headerWidthPx = 0, autoSize.ignoreHeaderText || (autoSize.headerWidthPx = this.getColHeaderWidth(columnDef)), autoSize.headerWidthPx === 0 && (autoSize.headerWidthPx = columnDef.width ? columnDef.width : columnDef.maxWidth ? columnDef.maxWidth : columnDef.minWidth ? columnDef.minWidth : 20), autoSize.colValueArray) {
        let valueArrRowInfo = {
          colIndex,
          rowCount: autoSize.colValueArray.length,
          startIndex: 0,
          endIndex: autoSize.colValueArray.length - 1,
          valueArr: autoSize.colValueArray
        };
        return maxColWidth = this.getColWidth(columnDef, gridCanvas, valueArrRowInfo), Math.max(autoSize.headerWidthPx, maxColWidth);
      }
      let rowInfo = {};
      if (rowInfo.colIndex = colIndex, rowInfo.rowCount = this.getDataLength(), rowInfo.rowCount === 0)
        return autoSize.headerWidthPx;
      rowInfo.startIndex = 0, rowInfo.endIndex = rowInfo.rowCount - 1, rowInfo.valueArr = null, rowInfo.getRowVal = (j) => this.getCellValue(j, columnDef.field);
      let rowSelectionMode = (isInit ? autoSize.rowSelectionModeOnInit : void 0) || autoSize.rowSelectionMode;
      if (rowSelectionMode === RowSelectionMode.FirstRow && (rowInfo.endIndex = 0), rowSelectionMode === RowSelectionMode.LastRow && (rowInfo.endIndex = rowInfo.startIndex = rowInfo.rowCount - 1), rowSelectionMode === RowSelectionMode.FirstNRows && (rowInfo.endIndex = Math.min(autoSize.rowSelectionCount || 0, rowInfo.rowCount) - 1), autoSize.valueFilterMode === ValueFilterMode.DeDuplicate) {
        let rowsDict = /* @__PURE__ */ Object.create(null);
        for (i = rowInfo.startIndex; i <= rowInfo.endIndex; i++)
          tempVal = rowInfo.getRowVal(i), rowsDict[tempVal] === void 0 && (rowsDict[tempVal] = i);
        rowInfo.valueArr = Object.keys(rowsDict), rowInfo.rowIndexArr = rowInfo.valueArr.map((v) => rowsDict[v]), rowInfo.startIndex = 0, rowInfo.endIndex = rowInfo.valueArr.length - 1;
      }
      if (autoSize.valueFilterMode === ValueFilterMode.GetGreatestAndSub) {
        let maxVal, maxAbsVal = -1, maxIndex = rowInfo.startIndex;
        for (i = rowInfo.startIndex; i <= rowInfo.endIndex; i++)
          tempVal = rowInfo.getRowVal(i), Math.abs(tempVal) > maxAbsVal && (maxVal = tempVal, maxAbsVal = Math.abs(tempVal), maxIndex = i);
        maxVal = "" + maxVal, maxVal = Array(maxVal.length + 1).join("9"), maxVal = +maxVal, rowInfo.valueArr = [maxVal], rowInfo.rowIndexArr = [maxIndex], rowInfo.startIndex = rowInfo.endIndex = 0;
      }
      if (autoSize.valueFilterMode === ValueFilterMode.GetLongestTextAndSub) {
        let maxIndex = rowInfo.startIndex;
        for (i = rowInfo.startIndex; i <= rowInfo.endIndex; i++)
          tempVal = rowInfo.getRowVal(i), (tempVal || "").length > maxLen && (maxLen = tempVal.length, maxIndex = i);
        tempVal = Array(maxLen + 1).join("m"), widthAdjustRatio = this._options.autosizeTextAvgToMWidthRatio || 0, rowInfo.maxLen = maxLen, rowInfo.valueArr = [tempVal], rowInfo.rowIndexArr = [maxIndex], rowInfo.startIndex = rowInfo.endIndex = 0;
      }
      if (autoSize.valueFilterMode === ValueFilterMode.GetLongestText) {
        maxLen = 0;
        let maxIndex = rowInfo.startIndex;
        for (i = rowInfo.startIndex; i <= rowInfo.endIndex; i++)
          tempVal = rowInfo.getRowVal(i), (tempVal || "").length > maxLen && (maxLen = tempVal.length, maxIndex = i);
        tempVal = rowInfo.getRowVal(maxIndex), rowInfo.maxLen = maxLen, rowInfo.valueArr = [tempVal], rowInfo.rowIndexArr = [maxIndex], rowInfo.startIndex = rowInfo.endIndex = 0;
      }
      return rowInfo.maxLen && rowInfo.maxLen > 30 && colArrayIndex > 1 && (autoSize.sizeToRemaining = !0), maxColWidth = this.getColWidth(columnDef, gridCanvas, rowInfo) * widthAdjustRatio, Math.max(autoSize.headerWidthPx, maxColWidth);
    }
    /**
     * Creates a temporary row and cell element (with absolute positioning, hidden visibility, and nowrap) and iterates
     * over the selected rows (as defined in a RowInfo object or provided value array) to render the cell content using
     * the column formatter. If in text-only mode and canvas measurement is enabled, uses canvas.measureText;
     * otherwise, uses DOM offsetWidth after applying the formatter result to the cell.
     * Returns the maximum measured width.
     *
     * @param {C} columnDef - The column definition containing formatting and auto-sizing options.
     * @param {HTMLElement} gridCanvas - The grid's canvas element where the temporary row will be added.
     * @param {RowInfo} rowInfo - Object containing row start/end indices and values for width evaluation.
     * @returns {number} - The computed optimal column width in pixels.
     */
    getColWidth(columnDef, gridCanvas, rowInfo) {
      var _a, _b, _c;
      let rowEl = Utils.createDomElement("div", { className: "slick-row slick-widget-content" }, gridCanvas), cellEl = Utils.createDomElement("div", { className: "slick-cell" }, rowEl);
      cellEl.style.position = "absolute", cellEl.style.visibility = "hidden", cellEl.style.textOverflow = "initial", cellEl.style.whiteSpace = "nowrap";
      let i, len, max = 0, maxText = "", formatterResult, val, row, useCanvas = columnDef.autoSize.widthEvalMode === WidthEvalMode.TextOnly;
      if (((_a = columnDef.autoSize) == null ? void 0 : _a.widthEvalMode) === WidthEvalMode.Auto) {
        let noFormatter = !columnDef.formatterOverride && !columnDef.formatter, formatterIsText = ((_b = columnDef == null ? void 0 : columnDef.formatterOverride) == null ? void 0 : _b.ReturnsTextOnly) || !columnDef.formatterOverride && ((_c = columnDef.formatter) == null ? void 0 : _c.ReturnsTextOnly);
        useCanvas = noFormatter || formatterIsText;
      }
      if (this.canvas_context && useCanvas) {
        let style = getComputedStyle(cellEl);
        for (this.canvas_context.font = style.fontSize + " " + style.fontFamily, i = rowInfo.startIndex; i <= rowInfo.endIndex; i++)
          val = rowInfo.valueArr ? rowInfo.valueArr[i] : rowInfo.getRowVal(i), row = rowInfo.rowIndexArr ? rowInfo.rowIndexArr[i] : i, columnDef.formatterOverride ? formatterResult = columnDef.formatterOverride(row, rowInfo.colIndex, val, columnDef, this.getDataItem(row), this) : columnDef.formatter ? formatterResult = columnDef.formatter(row, rowInfo.colIndex, val, columnDef, this.getDataItem(row), this) : formatterResult = "" + val, len = formatterResult ? this.canvas_context.measureText(formatterResult).width : 0, len > max && (max = len, maxText = formatterResult);
        return cellEl.textContent = maxText, len = cellEl.offsetWidth, rowEl.remove(), len;
      }
      for (i = rowInfo.startIndex; i <= rowInfo.endIndex; i++)
        val = rowInfo.valueArr ? rowInfo.valueArr[i] : rowInfo.getRowVal(i), row = rowInfo.rowIndexArr ? rowInfo.rowIndexArr[i] : i, columnDef.formatterOverride ? formatterResult = columnDef.formatterOverride(row, rowInfo.colIndex, val, columnDef, this.getDataItem(row), this) : columnDef.formatter ? formatterResult = columnDef.formatter(row, rowInfo.colIndex, val, columnDef, this.getDataItem(row), this) : formatterResult = "" + val, this.applyFormatResultToCellNode(formatterResult, cellEl), len = cellEl.offsetWidth, len > max && (max = len);
      return rowEl.remove(), max;
    }
    /**
     * Determines the width of a column header by first attempting to find the header element using an ID composed of the
     * grid’s uid and the column’s id. If found, clones the element, makes it absolutely positioned and hidden,
     * inserts it into the DOM, measures its offsetWidth, and then removes it. If the header element does not exist yet,
     * creates a temporary header element with the column’s name and measures its width before removing it.
     * Returns the computed header width.
     *
     * @param {C} columnDef - The column definition containing the header information.
     * @returns {number} - The computed width of the column header in pixels.
     */
    getColHeaderWidth(columnDef) {
      var _a, _b;
      let width = 0, headerColElId = this.getUID() + columnDef.id, domRootOrDocument = (_b = (_a = this._options) == null ? void 0 : _a.shadowRoot) != null ? _b : document, headerColEl = domRootOrDocument.getElementById ? domRootOrDocument.getElementById(headerColElId) : domRootOrDocument.querySelector(`[id="${headerColElId}"]`), dummyHeaderColElId = `${headerColElId}_`;
      if (headerColEl) {
        let clone = headerColEl.cloneNode(!0);
        clone.id = dummyHeaderColElId, clone.style.cssText = "position: absolute; visibility: hidden;right: auto;text-overflow: initial;white-space: nowrap;", headerColEl.parentNode.insertBefore(clone, headerColEl), width = clone.offsetWidth, clone.remove();
      } else {
        let header = this.getHeader(columnDef);
        headerColEl = Utils.createDomElement("div", { id: dummyHeaderColElId, className: "slick-state-default slick-header-column" }, header);
        let colNameElm = Utils.createDomElement("span", { className: "slick-column-name" }, headerColEl);
        this.applyHtmlCode(colNameElm, columnDef.name), headerColEl.style.cssText = "position: absolute; visibility: hidden;right: auto;text-overflow: initial;white-space: nowrap;", columnDef.headerCssClass && headerColEl.classList.add(...Utils.classNameToList(columnDef.headerCssClass)), width = headerColEl.offsetWidth, headerColEl.remove();
      }
      return width;
    }
    /**
     * Iterates over all columns to collect current widths (skipping hidden ones), calculates total width
     * and available shrink leeway, then enters a “shrink” loop if the total width exceeds the available
     * viewport width and a “grow” loop if below. Finally, it applies the computed widths to the columns
     * and calls reRenderColumns (with a flag if any width changed) to update the grid.
     */
    legacyAutosizeColumns() {
      let i, c, shrinkLeeway = 0, total = 0, prevTotal = 0, widths = [], availWidth = this.getViewportInnerWidth();
      for (i = 0; i < this.columns.length; i++) {
        if (c = this.columns[i], !c || c.hidden) {
          widths.push(0);
          continue;
        }
        widths.push(c.width || 0), total += c.width || 0, c.resizable && (shrinkLeeway += (c.width || 0) - Math.max(c.minWidth || 0, this.absoluteColumnMinWidth));
      }
      for (prevTotal = total; total > availWidth && shrinkLeeway; ) {
        let shrinkProportion = (total - availWidth) / shrinkLeeway;
        for (i = 0; i < this.columns.length && total > availWidth; i++) {
          if (c = this.columns[i], !c || c.hidden)
            continue;
          let width = widths[i];
          if (!c.resizable || width <= c.minWidth || width <= this.absoluteColumnMinWidth)
            continue;
          let absMinWidth = Math.max(c.minWidth, this.absoluteColumnMinWidth), shrinkSize = Math.floor(shrinkProportion * (width - absMinWidth)) || 1;
          shrinkSize = Math.min(shrinkSize, width - absMinWidth), total -= shrinkSize, shrinkLeeway -= shrinkSize, widths[i] -= shrinkSize;
        }
        if (prevTotal <= total)
          break;
        prevTotal = total;
      }
      for (prevTotal = total; total < availWidth; ) {
        let growProportion = availWidth / total;
        for (i = 0; i < this.columns.length && total < availWidth; i++) {
          if (c = this.columns[i], !c || c.hidden)
            continue;
          let currentWidth = widths[i], growSize;
          !c.resizable || c.maxWidth <= currentWidth ? growSize = 0 : growSize = Math.min(Math.floor(growProportion * currentWidth) - currentWidth, c.maxWidth - currentWidth || 1e6) || 1, total += growSize, widths[i] += total <= availWidth ? growSize : 0;
        }
        if (prevTotal >= total)
          break;
        prevTotal = total;
      }
      let reRender = !1;
      for (i = 0; i < this.columns.length; i++)
        c = this.columns[i], !(!c || c.hidden) && (this.columns[i].rerenderOnResize && this.columns[i].width !== widths[i] && (reRender = !0), this.columns[i].width = widths[i]);
      this.reRenderColumns(reRender);
    }
    /**
     * Apply Columns Widths in the UI and optionally invalidate & re-render the columns when specified
     * @param {Boolean} shouldReRender - should we invalidate and re-render the grid?
     */
    reRenderColumns(reRender) {
      this.applyColumnHeaderWidths(), this.updateCanvasWidth(!0), this._options.autoHeaderHeight && this.recalculateHeaderHeight(), this.triggerEvent(this.onAutosizeColumns, { columns: this.columns }), reRender && (this.invalidateAllRows(), this.render());
    }
    /**
    * Returns an array of column definitions filtered to exclude any that are marked as hidden.
    *
    * @returns
    */
    getVisibleColumns() {
      return this.columns.filter((column) => !!column && !column.hidden);
    }
    /** Returns the index of a visible column by its id. */
    getVisibleColumnIndex(id) {
      return this.visibleColumnsById[id];
    }
    /** Returns the column object by its id. */
    getColumnById(id) {
      let index = this.getColumnIndex(id);
      return Utils.isDefined(index) ? this.columns[index] : null;
    }
    /** Updates column properties by id and optionally refreshes the grid columns. */
    updateColumnById(columnId, props, forceColumnUpdate = !1) {
      let column = this.getColumnById(columnId);
      Utils.isDefined(column) && Object.assign(column, props), forceColumnUpdate && this.updateColumns();
    }
    /**
     * Returns the index of a column with a given id. Since columns can be reordered by the user, this can be used to get the column definition independent of the order:
     * @param {String | Number} id A column id.
     */
    getColumnIndex(id) {
      return this.columnsById[id];
    }
    /**
     * Iterates over the header elements (from both left and right headers) and updates each header’s width based on the
     * corresponding visible column’s width minus a computed adjustment (headerColumnWidthDiff).
     * Finally, it updates the internal column caches.
     *
     * @returns
     */
    applyColumnHeaderWidths() {
      if (this.initialized) {
        let vc = this.getVisibleColumns();
        (this.usesDockingChromeRegions() ? this.getHeaderChildren() : this._headers.flatMap((header) => Array.from(header.children))).forEach((h, columnIndex) => {
          let width = ((vc[columnIndex] || {}).width || 0) - this.headerColumnWidthDiff;
          Utils.width(h) !== width && Utils.width(h, width);
        }), this.updateColumnCaches();
      }
    }
    /**
     * Iterates over all columns (skipping hidden ones) and, for each, retrieves the associated CSS rules
     * (using getColumnCssRules). It then sets the left and right CSS properties so that the columns align
     * correctly within the grid canvas. It also updates the cumulative offset for center-band columns.
     */
    applyColumnWidths() {
      var _a, _b;
      let rule, renderedWidths = this.getDockingRenderedWidths(), centerWidth = this.hasDockedColumns() ? renderedWidths.center : this.dockingLayout.centerWidth;
      for (let i = 0; i < this.columns.length; i++)
        if (this.columns[i]) {
          let w = this.columns[i].hidden ? 0 : this.columns[i].width || 0, docked = this.dockingByColumn.get(i), useNaturalCenterPosition = this.usesStickyColumnTransformPath() && !this.columns[i].pinned, x = useNaturalCenterPosition ? (docked == null ? void 0 : docked.naturalOffset) || 0 : (_b = (_a = this.columnPosLeft[i]) != null ? _a : docked == null ? void 0 : docked.offset) != null ? _b : 0, rightEdge = x + w, bandWidth = useNaturalCenterPosition || (docked == null ? void 0 : docked.band) === "center" ? centerWidth : (docked == null ? void 0 : docked.band) === "left" ? renderedWidths.left : renderedWidths.right;
          rule = this.getColumnCssRules(i), this._options.rtl ? (rule.left && (rule.left.style.right = `${x}px`), rule.right && (rule.right.style.left = `${bandWidth - rightEdge}px`)) : (rule.left && (rule.left.style.left = `${x}px`), rule.right && (rule.right.style.right = `${bandWidth - rightEdge}px`));
        }
      this.updateRenderedColspanFragmentGeometry();
    }
    /**
    * A convenience method that creates a sort configuration for one column (with the given sort direction)
    * and calls setSortColumns with it. Accepts a columnId string and an ascending boolean.
    * Applies a sort glyph in either ascending or descending form to the header of the column.
    * Note that this does not actually sort the column. It only adds the sort glyph to the header.
    *
    * @param {String | Number} columnId
    * @param {Boolean} ascending
    */
    setSortColumn(columnId, ascending) {
      this.setSortColumns([{ columnId, sortAsc: ascending }]);
    }
    /**
    * Get column by index - iterates over header containers and returns the header column
    * element corresponding to the given index.
    *
    * @param {Number} id - column index
    * @returns
    */
    getColumnByIndex(idx) {
      if (this.usesDockingChromeRegions()) {
        let column = this.getVisibleColumns()[idx];
        return Array.from(this._headerL.querySelectorAll(".slick-header-column")).find(
          (element) => element.dataset.id === String(column == null ? void 0 : column.id)
        );
      }
      let result;
      return this._headers.every((header) => {
        let length = header.children.length;
        return idx < length ? (result = header.children[idx], !1) : (idx -= length, !0);
      }), result;
    }
    /**
    * Accepts an array of objects in the form [ { columnId: [string], sortAsc: [boolean] }, ... ] to
    * define the grid's sort order. When called, this will apply a sort glyph in either ascending
    * or descending form to the header of each column specified in the array.
    * Note that this does not actually sort the column. It only adds the sort glyph to the header.
    *
    * @param {ColumnSort[]} cols - column sort
    */
    setSortColumns(cols) {
      this.sortColumns = cols;
      let numberCols = this._options.numberedMultiColumnSort && this.sortColumns.length > 1;
      this._headers.forEach((header) => {
        header.querySelectorAll("[aria-sort]").forEach((column) => column.removeAttribute("aria-sort"));
        let indicators = header.querySelectorAll(".slick-header-column-sorted");
        indicators.forEach((indicator) => indicator.classList.remove("slick-header-column-sorted")), indicators = header.querySelectorAll(".slick-sort-indicator"), indicators.forEach((indicator) => indicator.classList.remove("slick-sort-indicator-asc", "slick-sort-indicator-desc")), indicators = header.querySelectorAll(".slick-sort-indicator-numbered"), indicators.forEach((el) => el.textContent = "");
      });
      let i = 1, hasAriaSort = !1;
      this.sortColumns.forEach((col) => {
        Utils.isDefined(col.sortAsc) || (col.sortAsc = !0);
        let columnIndex = this.getVisibleColumnIndex(col.columnId);
        if (Utils.isDefined(columnIndex)) {
          let column = this.getColumnByIndex(columnIndex);
          if (column) {
            column.classList.add("slick-header-column-sorted"), hasAriaSort || (column.setAttribute("aria-sort", col.sortAsc ? "ascending" : "descending"), hasAriaSort = !0);
            let indicator = column.querySelector(".slick-sort-indicator");
            indicator == null || indicator.classList.add(col.sortAsc ? "slick-sort-indicator-asc" : "slick-sort-indicator-desc"), numberCols && (indicator = column.querySelector(".slick-sort-indicator-numbered"), indicator && (indicator.textContent = String(i)));
          }
        }
        i++;
      });
    }
    /** Returns the current array of column definitions. */
    getColumns() {
      return this.columns;
    }
    /** Get sorted columns representing the current sorting state of the grid **/
    getSortColumns() {
      return this.sortColumns;
    }
    /**
     * Iterates over all columns to compute and store their left and right boundaries
     * (based on cumulative widths). Rebuilds the corresponding docking and visibility caches.
     */
    updateColumnCaches() {
      this.refreshDockingLayout(), this.updateColumnPositionCaches();
    }
    /**
     * Iterates over each column to (a) save its original width as widthRequest,
     * (b) apply default properties (using mixinDefaults if set) to both the column
     * and its autoSize property, (c) update the columnsById mapping, and (d) adjust
     * the width if it is less than minWidth or greater than maxWidth.
     */
    updateColumnProps() {
      this.columnsById = /* @__PURE__ */ Object.create(null), this.visibleColumnsById = /* @__PURE__ */ Object.create(null);
      for (let i = 0; i < this.columns.length; i++) {
        let m = this.columns[i] || {};
        m.width && (m.widthRequest = m.width), this._options.mixinDefaults ? (Utils.applyDefaults(m, this._columnDefaults), m.autoSize || (m.autoSize = {}), Utils.applyDefaults(m.autoSize, this._columnAutosizeDefaults)) : (m = this.columns[i] = Utils.extend({}, this._columnDefaults, m), m.autoSize = Utils.extend({}, this._columnAutosizeDefaults, m.autoSize)), this.columnsById[m.id] = i, m.minWidth && (m.width || 0) < m.minWidth && (m.width = m.minWidth), m.maxWidth && (m.width || 0) > m.maxWidth && (m.width = m.maxWidth);
      }
      this.getVisibleColumns().forEach((col, idx) => {
        this.visibleColumnsById[col.id] = idx;
      }), this.refreshDockingLayout();
    }
    /**
     * Sets grid columns. Column headers will be recreated and all rendered rows will be removed. To rerender the grid (if necessary), call render().
     * @param {Column[]} newColumns An array of column definitions.
     * @param {boolean} [waitNextCycle=false] - should we wait for a microtask cycle before updating column headers
     */
    setColumns(newColumns, waitNextCycle = !1) {
      if (this.hasConfiguredColumnDocking() || newColumns.some((column) => !!(column != null && column.pinned) || !!(column != null && column.sticky))) {
        let prospectiveColumns = newColumns.map((column) => column && { ...column });
        if (!this.validateColumnPinning(void 0, !0, prospectiveColumns))
          return !1;
      }
      this.applyColumnPinningOptions(newColumns), this.triggerEvent(this.onBeforeSetColumns, { previousColumns: this.columns, newColumns, grid: this }), this.dockingController.reset(), this.columns = newColumns, this._container.setAttribute("aria-colcount", this.columns.length.toString());
      let updateCols = () => {
        this.updateColumns(), this.triggerEvent(this.onAfterSetColumns, { newColumns, grid: this });
      };
      return waitNextCycle ? queueMicrotaskPolyfill(() => updateCols()) : updateCols(), !0;
    }
    /** Update columns for when a hidden property has changed but the column list itself has not changed. */
    updateColumns() {
      this.triggerEvent(this.onBeforeUpdateColumns, { columns: this.columns, grid: this }), this.updateColumnsInternal(), this.triggerEvent(this.onAfterUpdateColumns, { columns: this.columns, grid: this });
    }
    /**
     * Triggers onBeforeUpdateColumns and calls updateColumnProps to update column properties,
     * caches, header/footer elements, CSS rules, canvas dimensions, and selections without changing the column array.
     */
    updateColumnsInternal() {
      var _a;
      this.updateColumnProps(), this.applyColumnPinningOptions(this.columns), this.updateColumnCaches(), this.initialized && (this.hasConfiguredDocking() && !this.hasDockingHorizontalScroller() && (this.activateSingleViewportLayout(), this.setScroller(), this._bindingEventService.bind(
        this._dockingHorizontalScroller,
        "scroll",
        this.handleScroll.bind(this),
        {},
        "docking-horizontal-scroll"
      )), this.setOverflow(), this.invalidateAllRows(), this.createColumnHeaders(), this.createColumnFooter(), this.removeCssRules(), this.createCssRules(), this.resizeCanvas(), this.updateCanvasWidth(), this.applyColumnWidths(), this._options.autoHeaderHeight && this.recalculateHeaderHeight(), this.handleScroll(), (_a = this.getSelectionModel()) == null || _a.refreshSelections());
    }
    /** Get Editor lock */
    getEditorLock() {
      return this._options.editorLock;
    }
    /** Get Editor Controller */
    getEditController() {
      return this.editController;
    }
    /**
     * Sets a new source for databinding and removes all rendered rows. Note that this doesn't render the new rows - you can follow it with a call to render() to do that.
     * @param {CustomDataView|Array<*>} newData New databinding source using a regular JavaScript array.. or a custom object exposing getItem(index) and getLength() functions.
     * @param {Number} [scrollToTop] If true, the grid will reset the vertical scroll position to the top of the grid.
     */
    setData(newData, scrollToTop) {
      this.data = newData, this.invalidateAllRows(), this.updateRowCount(), scrollToTop && this.scrollTo(0);
    }
    /** Returns the size of the databinding source. */
    getDataLength() {
      var _a;
      return this.data.getLength ? this.data.getLength() : ((_a = this.data) == null ? void 0 : _a.length) || 0;
    }
    /**
     * Returns the number of data items plus an extra row if enableAddRow is true and paging conditions allow.
     *
     * @returns
     */
    getDataLengthIncludingAddNew() {
      return this.getDataLength() + (this._options.enableAddRow && (!this.pagingActive || this.pagingIsLastPage) ? 1 : 0);
    }
    /**
     * Returns the databinding item at a given position.
     * @param {Number} index Item row index.
     */
    getDataItem(i) {
      return this.data.getItem ? this.data.getItem(i) : this.data[i];
    }
    /**
    * Returns the value of a single field for a given row index.
    *
    * When the databinding source is a `CustomDataView` that implements the optional
    * `getCellValue(index, field)` accessor, that method is used directly. This allows
    * column-oriented (or otherwise non row-materializing) data sources to return a
    * single cell value without first having to build a full row object via `getItem()`,
    * which can be expensive when called repeatedly (e.g. during column content auto-sizing).
    *
    * Falls back to `getDataItem(i)[field]` for plain arrays or data sources that don't
    * implement `getCellValue`.
    *
    * @param {Number} i Item row index.
    * @param {String} field Column field name.
    */
    getCellValue(i, field) {
      var _a;
      if (!Array.isArray(this.data)) {
        let dataView = this.data;
        if (dataView.getCellValue)
          return dataView.getCellValue(i, field);
      }
      return (_a = this.getDataItem(i)) == null ? void 0 : _a[field];
    }
    /** Are we using a DataView? */
    hasDataView() {
      return !Array.isArray(this.data);
    }
    /**
     * Returns item metadata by a row index when it exists
     * @param {Number} row
     * @returns {ItemMetadata | null}
     */
    getItemMetadaWhenExists(row) {
      return "getItemMetadata" in this.data ? this.data.getItemMetadata(row) : null;
    }
    /**
     * Determines the proper formatter for a given cell by checking row metadata for column overrides,
     * then falling back to the column’s formatter, a formatter from the formatterFactory, or the default formatter.
     *
     * @param {number} row - The row index of the cell.
     * @param {C} column - The column definition containing formatting options.
     * @returns {Formatter} - The resolved formatter function for the specified cell.
     */
    getFormatter(row, column) {
      var _a, _b, _c;
      let rowMetadata = (_b = (_a = this.data) == null ? void 0 : _a.getItemMetadata) == null ? void 0 : _b.call(_a, row), columnOverrides = (rowMetadata == null ? void 0 : rowMetadata.columns) && (rowMetadata.columns[column.id] || rowMetadata.columns[this.getColumnIndex(column.id)]);
      return (columnOverrides == null ? void 0 : columnOverrides.formatter) || (rowMetadata == null ? void 0 : rowMetadata.formatter) || column.formatter || ((_c = this._options.formatterFactory) == null ? void 0 : _c.getFormatter(column)) || this._options.defaultFormatter;
    }
    /**
     * Retrieves the editor (or editor constructor) for the specified cell by first checking for an override
     * in row metadata and then falling back to the column’s editor or an editor from the editorFactory.
     *
     * @param {number} row - The row index of the cell.
     * @param {number} cell - The column index of the cell.
     * @returns {Editor | EditorConstructor | null | undefined} - The editor instance or constructor if available, otherwise `null` or `undefined`.
     */
    getEditor(row, cell) {
      var _a, _b, _c, _d;
      let column = this.columns[cell], rowMetadata = this.getItemMetadaWhenExists(row), columnMetadata = rowMetadata == null ? void 0 : rowMetadata.columns;
      return ((_a = columnMetadata == null ? void 0 : columnMetadata[column.id]) == null ? void 0 : _a.editor) !== void 0 ? columnMetadata[column.id].editor : ((_b = columnMetadata == null ? void 0 : columnMetadata[cell]) == null ? void 0 : _b.editor) !== void 0 ? columnMetadata[cell].editor : column.editor !== void 0 ? column.editor : (_d = (_c = this._options) == null ? void 0 : _c.editorFactory) == null ? void 0 : _d.getEditor(column);
    }
    /**
     * Returns the value for the specified column from a given data item. If a dataItemColumnValueExtractor
     * is provided in options, it is used; otherwise, the property named by the column’s field is returned.
     *
     * @param {TData} item - The data item containing the requested value.
     * @param {C} columnDef - The column definition containing the field key.
     * @returns {*} - The extracted value from the data item based on the column definition.
     */
    getDataItemValueForColumn(item, columnDef) {
      return this._options.dataItemColumnValueExtractor ? this._options.dataItemColumnValueExtractor(item, columnDef) : item[columnDef.field];
    }
    // Cell switching
    /** Resets active cell by making cell normal and other internal reset. */
    resetActiveCell() {
      this.setActiveCellInternal(null, !1);
    }
    /** Clear active cell by making cell normal & removing "active" CSS class. */
    unsetActiveCell() {
      var _a, _b;
      if (Utils.isDefined(this.activeCellNode)) {
        let activeRow = this.activeRow, activeCell = this.getCellFromNode(this.activeCellNode);
        this.makeActiveCellNormal(), this.activeCellNode.classList.remove("active"), isDefinedNumber(activeRow) && this.toggleCellSpanFragmentsActive(activeRow, activeCell, !1), (_b = (_a = this.rowsCache[this.activeRow]) == null ? void 0 : _a.rowNode) == null || _b.forEach((node) => node.classList.remove("active"));
      }
    }
    /** @alias `setFocus` */
    focus() {
      this.setFocus();
    }
    /** Restores focus to the appropriate hidden grid focus sink. */
    setFocus() {
      this.tabbingDirection === -1 ? this._focusSink.focus() : this._focusSink2.focus();
    }
    /**
     * Clears any previously active cell (removing “active” CSS classes), sets the new active cell,
     * calculates its position, and updates active row and cell indices.
     * If conditions are met (grid is editable and `opt_editMode` is `true`),
     * it initiates editing on the cell (with an asynchronous delay if configured).
     * Finally, it triggers `onActiveCellChanged` unless suppressed.
     *
     * @param {HTMLDivElement | null} newCell - The new active cell element, or `null` to deactivate the current cell.
     * @param {boolean | null} [opt_editMode] - If `true`, enables edit mode for the active cell.
     *                                          If `null` or `undefined`, it follows `autoEditNewRow` and `autoEdit` settings.
     * @param {boolean | null} [preClickModeOn] - If `true`, indicates that the cell was activated by a pre-click action.
     * @param {boolean} [suppressActiveCellChangedEvent] - If `true`, prevents triggering `onActiveCellChanged` event.
     * @param {Event | SlickEvent_} [e] - The event that triggered the cell activation (if applicable).
     */
    setActiveCellInternal(newCell, opt_editMode, preClickModeOn, suppressActiveCellChangedEvent, e) {
      var _a, _b;
      if (this.unsetActiveCell(), this.activeCellNode = newCell, Utils.isDefined(this.activeCellNode)) {
        let rowNode = this.activeCellNode.closest(".slick-row"), rowFromDockedNode = (rowNode == null ? void 0 : rowNode.dataset.row) !== void 0 ? Number(rowNode.dataset.row) : NaN;
        if (Number.isInteger(rowFromDockedNode))
          this.activeRow = this.activePosY = rowFromDockedNode, this.activeCell = this.activePosX = this.getCellFromNode(this.activeCellNode);
        else {
          let activeCellOffset = Utils.offset(this.activeCellNode), activeCanvas = Utils.parents(this.activeCellNode, ".grid-canvas")[0], canvasOffset = Utils.offset(activeCanvas), rowOffset = Math.floor(canvasOffset.top), cell = this.getCellFromPoint(activeCellOffset.left - canvasOffset.left, Math.ceil(activeCellOffset.top) - rowOffset);
          this.activeRow = this.activePosY = cell.row, this.activeCell = this.activePosX = this.getCellFromNode(this.activeCellNode);
        }
        !Utils.isDefined(opt_editMode) && this._options.autoEditNewRow && (opt_editMode = this.activeRow === this.getDataLength() || this._options.autoEdit), this._options.showCellSelection && (document.querySelectorAll(".slick-cell.active").forEach((node) => node.classList.remove("active")), this.activeCellNode.classList.add("active"), isDefinedNumber(this.activeRow) && isDefinedNumber(this.activeCell) && this.toggleCellSpanFragmentsActive(this.activeRow, this.activeCell, !0), (_b = (_a = this.rowsCache[this.activeRow]) == null ? void 0 : _a.rowNode) == null || _b.forEach((node) => node.classList.add("active"))), opt_editMode && this.isCellEditable(this.activeRow, this.activeCell) && (this._options.asyncEditorLoading ? (clearTimeout(this.h_editorLoader), this.h_editorLoader = setTimeout(() => {
          this.makeActiveCellEditable(void 0, preClickModeOn, e);
        }, this._options.asyncEditorLoadDelay)) : this.makeActiveCellEditable(void 0, preClickModeOn, e));
      } else
        this.activeRow = this.activeCell = null;
      suppressActiveCellChangedEvent || this.triggerEvent(
        this.onActiveCellChanged,
        this.getActiveCell()
      );
    }
    /** Check if cell is editable and check if grid is also editable */
    isCellEditable(row, cell) {
      return !!(this._options.editable && this.isCellPotentiallyEditable(row, cell));
    }
    /**
    * Checks whether data for the row is loaded, whether the cell is in an “Add New” row
    * (and the column disallows insert triggering), and whether an editor exists and the cell is not hidden.
    * Returns true if the cell is editable.
    *
    * @param {number} row - The row index of the cell.
    * @param {number} cell - The cell index (column index) within the row.
    * @returns {boolean} - Returns `true` if the cell is editable, otherwise `false`.
    */
    isCellPotentiallyEditable(row, cell) {
      let dataLength = this.getDataLength();
      return !(row < dataLength && !this.getDataItem(row) || this.columns[cell].cannotTriggerInsert && row >= dataLength || !this.columns[cell] || this.columns[cell].hidden || !this.getEditor(row, cell));
    }
    /**
    * Make the cell normal again (for example after destroying cell editor),
    * we can also optionally refocus on the current active cell (again possibly after closing cell editor)
    *
    * If an editor is active, triggers onBeforeCellEditorDestroy and calls the editor’s destroy method.
    * It then removes “editable” and “invalid” CSS classes from the active cell, re–applies the formatter
    * to restore the cell’s original content, invalidates any post–processing results,
    * and deactivates the editor lock. Optionally, it can also re–focus the grid.
    *
    * @param {Boolean} [refocusActiveCell]
    */
    makeActiveCellNormal(refocusActiveCell = !1) {
      var _a;
      if (this.currentEditor) {
        if (this.triggerEvent(this.onBeforeCellEditorDestroy, { editor: this.currentEditor }), this.currentEditor.destroy(), this.currentEditor = null, this.activeCellNode) {
          let d = this.getDataItem(this.activeRow);
          if (this.activeCellNode.classList.remove("editable", "invalid"), d) {
            let column = this.columns[this.activeCell], formatterResult = this.getFormatter(this.activeRow, column)(
              this.activeRow,
              this.activeCell,
              this.getDataItemValueForColumn(d, column),
              column,
              d,
              this
            );
            this.applyFormatResultToCellNode(formatterResult, this.activeCellNode), this.invalidatePostProcessingResults(this.activeRow);
          }
          refocusActiveCell && this.setFocus();
        }
        (_a = this.getEditorLock()) == null || _a.deactivate(this.editController);
      }
    }
    /**
     * A public method that starts editing on the active cell by calling
     * makeActiveCellEditable with the provided editor, pre–click flag, and event.
     */
    editActiveCell(editor, preClickModeOn, e) {
      this.makeActiveCellEditable(editor, preClickModeOn, e);
    }
    /**
     * Makes the currently active cell editable by initializing an editor instance.
     *
     * @param {EditorConstructor} [editor] - An optional custom editor constructor to use for editing.
     * @param {boolean | null} [preClickModeOn] - Indicates if pre-click mode is enabled.
     * @param {Event | SlickEvent_} [e] - The event that triggered editing.
     *
     * @throws {Error} If called when the grid is not editable.
     */
    makeActiveCellEditable(editor, preClickModeOn, e) {
      var _a, _b, _c, _d;
      if (!this.activeCellNode)
        return;
      if (!this._options.editable)
        throw new Error("SlickGrid makeActiveCellEditable : should never get called when grid options.editable is false");
      if (clearTimeout(this.h_editorLoader), !this.isCellPotentiallyEditable(this.activeRow, this.activeCell))
        return;
      let columnDef = this.columns[this.activeCell], item = this.getDataItem(this.activeRow);
      if (this.triggerEvent(this.onBeforeEditCell, {
        row: this.activeRow,
        cell: this.activeCell,
        item,
        column: columnDef,
        target: "grid"
      }).getReturnValue() === !1) {
        this.setFocus();
        return;
      }
      (_a = this.getEditorLock()) == null || _a.activate(this.editController), this.activeCellNode.classList.add("editable");
      let useEditor = editor || this.getEditor(this.activeRow, this.activeCell);
      if (typeof useEditor == "function") {
        !editor && !useEditor.suppressClearOnEdit && Utils.emptyElement(this.activeCellNode);
        let metadata = this.getItemMetadaWhenExists(this.activeRow);
        metadata = metadata == null ? void 0 : metadata.columns;
        let columnMetaData = metadata && (metadata[columnDef.id] || metadata[this.activeCell]), editorArgs = {
          grid: this,
          gridPosition: this.absBox(this._container),
          position: this.absBox(this.activeCellNode),
          container: this.activeCellNode,
          column: columnDef,
          columnMetaData,
          item: item || {},
          event: e,
          commitChanges: this.commitEditAndSetFocus.bind(this),
          cancelChanges: this.cancelEditAndSetFocus.bind(this)
        };
        this.currentEditor = new useEditor(editorArgs), item && this.currentEditor && (this.currentEditor.loadValue(item), preClickModeOn && typeof ((_b = this.currentEditor) == null ? void 0 : _b.preClick) == "function" && this.currentEditor.preClick()), this.serializedEditorValue = (_c = this.currentEditor) == null ? void 0 : _c.serializeValue(), (_d = this.currentEditor) != null && _d.position && this.handleActiveCellPositionChange();
      }
    }
    /**
     * Commits the current edit and sets focus back to the grid.
     * If the commit fails due to validation, the focus remains in the editor.
     */
    commitEditAndSetFocus(navigateCellDown = !0) {
      var _a;
      (_a = this.getEditorLock()) != null && _a.commitCurrentEdit() && (this.setFocus(), this._options.autoEdit && !this._options.autoCommitEdit && navigateCellDown && this.navigateDown());
    }
    /**
     * Cancels the current edit and restores focus to the grid.
     */
    cancelEditAndSetFocus() {
      var _a;
      (_a = this.getEditorLock()) != null && _a.cancelCurrentEdit() && this.setFocus();
    }
    // IEditor implementation for the editor lock
    /**
     * Commits the current edit, validating and applying changes if necessary.
     * If validation fails, an error is triggered and focus remains in the editor.
     *
     * @returns {boolean} Whether the edit was successfully committed.
     */
    commitCurrentEdit() {
      var _a;
      let self = this, item = self.getDataItem(self.activeRow), column = self.columns[self.activeCell];
      if (self.currentEditor) {
        if (self.currentEditor.isValueChanged()) {
          let validationResults = self.currentEditor.validate(void 0, {
            rowIndex: self.activeRow,
            cellIndex: self.activeCell
          });
          if (validationResults.valid) {
            let row = self.activeRow, cell = self.activeCell, editor = self.currentEditor, serializedValue = self.currentEditor.serializeValue(), prevSerializedValue = self.serializedEditorValue;
            if (self.activeRow < self.getDataLength()) {
              let editCommand = {
                row,
                cell,
                editor,
                serializedValue,
                prevSerializedValue,
                execute: () => {
                  editor.applyValue(item, serializedValue), self.updateRow(row), self.triggerEvent(self.onCellChange, { command: "execute", row, cell, item, column });
                },
                undo: () => {
                  editor.applyValue(item, prevSerializedValue), self.updateRow(row), self.triggerEvent(self.onCellChange, { command: "undo", row, cell, item, column });
                }
              };
              self._options.editCommandHandler ? (self.makeActiveCellNormal(!0), self._options.editCommandHandler(item, column, editCommand)) : (editCommand.execute(), self.makeActiveCellNormal(!0));
            } else {
              let newItem = {};
              self.currentEditor.applyValue(newItem, self.currentEditor.serializeValue()), self.makeActiveCellNormal(!0), self.triggerEvent(self.onAddNewRow, { item: newItem, column });
            }
            return !((_a = self.getEditorLock()) != null && _a.isActive());
          } else
            return self.activeCellNode && (self.activeCellNode.classList.remove("invalid"), Utils.width(self.activeCellNode), self.activeCellNode.classList.add("invalid")), self.triggerEvent(self.onValidationError, {
              editor: self.currentEditor,
              cellNode: self.activeCellNode,
              validationResults,
              row: self.activeRow,
              cell: self.activeCell,
              column
            }), self.currentEditor.focus(), !1;
        }
        self.makeActiveCellNormal(!0);
      }
      return !0;
    }
    /**
    * Cancels the current edit and restores the cell to normal mode.
    *
    * @returns {boolean} Always returns true.
    */
    cancelCurrentEdit() {
      return this.makeActiveCellNormal(), !0;
    }
    /** Returns an array of row indices corresponding to the currently selected rows. */
    getSelectedRows() {
      if (!this.selectionModel)
        throw new Error("SlickGrid Selection model is not set");
      return this.selectedRows.slice(0);
    }
    /**
     * Accepts an array of row indices and applies the current selectedCellCssClass to the cells in the row, respecting whether cells have been flagged as selectable.
     * @param {Array<number>} rowsArray - an array of row numbers.
     * @param {String} [caller] - an optional string to identify who called the method
     */
    setSelectedRows(rows, caller) {
      if (!this.selectionModel)
        throw new Error("SlickGrid Selection model is not set");
      let elock = this.getEditorLock();
      typeof (elock == null ? void 0 : elock.isActive) == "function" && !elock.isActive() && this.selectionModel.setSelectedRanges(this.rowsToRanges(rows, caller === "click.selectAll"), caller || "SlickGrid.setSelectedRows");
    }
    /**
     * Handles the mouseout event for a cell.
     * Triggers the `onMouseLeave` event.
     *
     * @param {MouseEvent & { target: HTMLElement }} e - The mouse event.
     */
    handleCellMouseOut(e) {
      this.triggerEvent(this.onMouseLeave, {}, e);
    }
    /**
     * Handles mouse hover over a header cell.
     * Adds CSS classes to indicate a hover state.
     *
     * @param {Event | SlickEventData_} e - The mouse event.
     */
    handleHeaderMouseHoverOn(e) {
      e == null || e.target.classList.add("slick-state-hover");
    }
    /**
     * Handles mouse hover off a header cell.
     * Removes CSS classes indicating a hover state.
     *
     * @param {Event | SlickEventData_} e - The mouse event.
     */
    handleHeaderMouseHoverOff(e) {
      e == null || e.target.classList.remove("slick-state-hover");
    }
    /** Returns whether the drag handle should be displayed for the supplied column. */
    getDragHandleVisibility() {
      var _a, _b, _c;
      return (_c = (_b = (_a = this.getSelectionModel()) == null ? void 0 : _a.getOptions()) == null ? void 0 : _b.showDragHandle) != null ? _c : !0;
    }
    /**
     * Called when the grid’s selection model reports a change. It builds a new selection
     * (and CSS hash for selected cells) from the provided ranges, applies the new cell CSS styles,
     * and if the selection has changed from the previous state, triggers the onSelectedRowsChanged
     * event with details about added and removed selections.
     *
    * @param {SlickEventData_} e - The Slick event data for selection changes.
    * @param {SlickRange_[]} ranges - The list of selected row and cell ranges.
     */
    handleSelectedRangesChanged(e, ranges) {
      var _a, _b, _c, _d, _e, _f, _g, _h;
      let ne = e.getNativeEvent(), selectionMode = (_b = (_a = ne == null ? void 0 : ne.detail) == null ? void 0 : _a.selectionMode) != null ? _b : "", caller = (_d = (_c = ne == null ? void 0 : ne.detail) == null ? void 0 : _c.caller) != null ? _d : "click", isBulkSelection = caller === "click.selectAll" || caller === "click.unselectAll", addDragHandle = !!((_e = ne == null ? void 0 : ne.detail) != null && _e.addDragHandle), selectedCellCssClass = this._options.selectedCellCssClass || "", selectionType = (_g = (_f = this.getSelectionModel()) == null ? void 0 : _f.getOptions()) == null ? void 0 : _g.selectionType, showDragHandle = this.getDragHandleVisibility();
      addDragHandle = selectionType === "cell" || selectionType === "mixed";
      let prevSelectedRanges = this.selectedRanges.slice(0);
      if (this.selectedRanges = ranges, selectionMode === CellSelectionMode.Replace && prevSelectedRanges.length === this.selectedRanges.length && prevSelectedRanges.length > 0) {
        let changedRangeIndex = -1;
        for (let i = 0; i < this.selectedRanges.length; i++) {
          let previousRange = prevSelectedRanges[i], selectedRange = this.selectedRanges[i];
          if (previousRange.fromRow !== selectedRange.fromRow || previousRange.fromCell !== selectedRange.fromCell || previousRange.toRow !== selectedRange.toRow || previousRange.toCell !== selectedRange.toCell) {
            if (changedRangeIndex !== -1) {
              changedRangeIndex = -1;
              break;
            }
            changedRangeIndex = i;
          }
        }
        if (changedRangeIndex !== -1) {
          let prevSelectedRange = prevSelectedRanges[changedRangeIndex], selectedRange = this.selectedRanges[changedRangeIndex];
          SelectionUtils.copyRangeIsLarger(prevSelectedRange, selectedRange) && (this.triggerEvent(this.onDragReplaceCells, { prevSelectedRange, selectedRange }), this.invalidate());
        }
      }
      let previousSelectedRows = this.selectedRows.slice(0);
      this.selectionBottomRow = -1, this.selectionRightCell = -1, this.dragReplaceEl.removeEl(), this.selectedRows = [];
      let hash = /* @__PURE__ */ Object.create(null), selectedRowsSet = ranges.length > 1 ? /* @__PURE__ */ new Set() : void 0, rangesAreOrdered = !0;
      for (let i = 0; i < ranges.length; i++) {
        i > 0 && ranges[i - 1].toRow >= ranges[i].fromRow && (rangesAreOrdered = !1);
        for (let j = ranges[i].fromRow; j <= ranges[i].toRow; j++) {
          (!selectedRowsSet || !selectedRowsSet.has(j)) && (selectedRowsSet == null || selectedRowsSet.add(j), this.selectedRows.push(j));
          let rowHash = this.rowsCache[j] ? (_h = hash[j]) != null ? _h : hash[j] = /* @__PURE__ */ Object.create(null) : void 0;
          for (let k = ranges[i].fromCell; k <= ranges[i].toCell; k++)
            rowHash && this.canCellBeSelected(j, k) && (rowHash[this.columns[k].id] = selectedCellCssClass);
        }
      }
      (!isBulkSelection || !rangesAreOrdered) && this.selectedRows.sort();
      let activeRange = ranges[ranges.length - 1];
      if (activeRange && (this.selectionBottomRow = activeRange.toRow, this.selectionRightCell = activeRange.toCell), this.setCellCssStyles(selectedCellCssClass, hash), this.updateAriaSelectedCells(hash, selectedCellCssClass), this.selectionBottomRow >= 0 && this.selectionRightCell >= 0 && addDragHandle && showDragHandle !== !1) {
        let lowerRightCell = this.getCellNode(this.selectionBottomRow, this.selectionRightCell);
        this.dragReplaceEl.createEl(lowerRightCell, showDragHandle);
      }
      let selectedRowsChanged = previousSelectedRows.length !== this.selectedRows.length;
      if (!selectedRowsChanged) {
        let previousSelectedRowsSet = new Set(previousSelectedRows);
        selectedRowsChanged = this.selectedRows.some((row) => !previousSelectedRowsSet.has(row));
      }
      if (selectedRowsChanged) {
        let selectedRows = this.getSelectedRows(), selectedRowsSet2 = selectedRows.length ? new Set(selectedRows) : void 0, previousSelectedRowsSet = previousSelectedRows.length ? new Set(previousSelectedRows) : void 0, newSelectedAdditions = previousSelectedRowsSet ? selectedRows.filter((i) => !previousSelectedRowsSet.has(i)) : selectedRows, newSelectedDeletions = selectedRowsSet2 ? previousSelectedRows.filter((i) => !selectedRowsSet2.has(i)) : previousSelectedRows;
        this.triggerEvent(
          this.onSelectedRowsChanged,
          {
            rows: selectedRows,
            previousSelectedRows,
            caller,
            changedSelectedRows: newSelectedAdditions,
            changedUnselectedRows: newSelectedDeletions
          },
          e
        );
      }
    }
    /**
     * Processes a mouse wheel event by adjusting the vertical scroll (scrollTop) based on deltaY (scaled by rowHeight)
     * and horizontal scroll (scrollLeft) based on deltaX. It then calls the internal scroll handler with the “mousewheel”
     * type and, if any scrolling occurred, stops propagation. When a docking scroller is active it also prevents the
     * browser's default scrolling so the shared viewport and docked regions remain synchronized.
     *
     * @param {MouseEvent} e - The mouse event.
     * @param {number} _delta - Unused delta value.
     * @param {number} deltaX - The horizontal scroll delta.
     * @param {number} deltaY - The vertical scroll delta.
     */
    handleMouseWheel(e, _delta, deltaX, deltaY) {
      let hasDocking = this.usesDockingRowRegions();
      this.scrollHeight = this._viewportScrollContainerY.scrollHeight;
      let wheelEvent = e, lineSize = Math.max(40, this._options.rowHeight), nativeDelta = wheelEvent.deltaX || (e.shiftKey ? wheelEvent.deltaY : 0), deltaModeFactor = wheelEvent.deltaMode === 1 ? lineSize : wheelEvent.deltaMode === 2 ? this.viewportW : 1, horizontalDelta = nativeDelta ? nativeDelta * deltaModeFactor : (deltaX || (e.shiftKey ? -deltaY : 0)) * lineSize;
      e.shiftKey || (this.scrollTop = Math.max(0, this._viewportScrollContainerY.scrollTop - deltaY * this._options.rowHeight));
      let nextScrollLeft = this._viewportScrollContainerX.scrollLeft + horizontalDelta;
      this.scrollLeft = this._options.rtl ? nextScrollLeft : Math.max(0, nextScrollLeft), this._handleScroll("mousewheel") && (e.stopPropagation(), hasDocking && e.preventDefault());
    }
    /**
     * Called when a drag is initiated. It retrieves the cell from the event; if the cell does not exist or is not selectable,
     * it returns false. Otherwise, it triggers the onDragInit event and returns the event’s return value if
     * propagation is stopped, else returns false to cancel the drag.
     *
     * @param {DragEvent} e - The drag event.
     * @param {DragPosition} dd - The drag position data.
     * @returns {boolean} - Whether the drag is valid or should be cancelled.
     */
    handleDragInit(e, dd) {
      let cell = this.getCellFromEvent(e);
      if (!cell || !this.cellExists(cell.row, cell.cell))
        return !1;
      let retval = this.triggerEvent(this.onDragInit, dd, e);
      return retval.isImmediatePropagationStopped() ? retval.getReturnValue() : !1;
    }
    /**
     * Similar to handleDragInit, this method retrieves the cell from the event
     * and triggers the `onDragStart` event. If the event propagation is stopped,
     * it returns the specified value; otherwise, it returns false.
     *
     * @param {DragEvent} e - The drag event that initiated the action.
     * @param {DragPosition} dd - The current drag position.
     * @returns {boolean} - The result of the event trigger or false if propagation was not stopped.
     */
    handleDragStart(e, dd) {
      let cell = this.getCellFromEvent(e);
      if (!cell || !this.cellExists(cell.row, cell.cell) || this.currentEditor && !this.getEditorLock().commitCurrentEdit())
        return !1;
      let retval = this.triggerEvent(this.onDragStart, dd, e);
      return retval.isImmediatePropagationStopped() ? retval.getReturnValue() : !1;
    }
    /** Publishes the grid drag event for an in-progress drag operation. */
    handleDrag(e, dd) {
      return this.triggerEvent(this.onDrag, dd, e).getReturnValue();
    }
    /** Publishes the grid drag-end event after a drag operation completes. */
    handleDragEnd(e, dd) {
      this.triggerEvent(this.onDragEnd, dd, e);
    }
    /**
     * Handles a click event on the grid. It logs the event (for debugging), ensures focus is restored if necessary,
     * triggers the onClick event, and if the clicked cell is selectable and not already active, scrolls it into view
     * and activates it.
     *
     * @param {DOMEvent<HTMLDivElement> | SlickEventData_} evt - The click event, either a native DOM event or a Slick event.
     */
    handleClick(evt) {
      var _a, _b, _c, _d;
      let e = evt instanceof SlickEventData ? evt.getNativeEvent() : evt;
      if (!this.currentEditor && (e.target !== document.activeElement || e.target.classList.contains("slick-cell"))) {
        let selection = this.getTextSelection();
        this.setFocus(), this.setTextSelection(selection);
      }
      let cell = this.getCellFromEvent(e);
      if (!(!cell || this.currentEditor !== null && this.activeRow === cell.row && this.activeCell === cell.cell) && (evt = this.triggerEvent(this.onClick, { row: cell.row, cell: cell.cell }, evt || e), !evt.isImmediatePropagationStopped() && this.canCellBeActive(cell.row, cell.cell) && (!((_a = this.getEditorLock()) != null && _a.isActive()) || (_b = this.getEditorLock()) != null && _b.commitCurrentEdit()))) {
        this.scrollRowIntoView(cell.row, !1);
        let preClickModeOn = !!((_d = (_c = e.target) == null ? void 0 : _c.classList) != null && _d.contains(preClickClassName)), column = this.columns[cell.cell], suppressActiveCellChangedEvent = !!(this._options.editable && (column != null && column.editor) && this._options.suppressActiveCellChangeOnEdit);
        this.setActiveCellInternal(
          this.getCellNode(cell.row, cell.cell),
          null,
          preClickModeOn,
          suppressActiveCellChangedEvent,
          e
        );
      }
    }
    /**
     * Retrieves the cell DOM element from the event target.
     * If the cell exists and is not currently being edited, triggers the onContextMenu event.
     */
    handleContextMenu(e) {
      var _a;
      let cellElm = e.target.closest(".slick-cell");
      if (this.activeCellNode === cellElm && this.currentEditor !== null)
        return;
      let cell = (_a = this.getCellFromEvent(e)) != null ? _a : { cell: -1, row: -1 };
      this.triggerEvent(this.onContextMenu, { row: cell.row, cell: cell.cell }, e);
    }
    /**
     * Retrieves the cell from the event and triggers the onDblClick event.
     * If the event is not prevented and the grid is editable,
     * it initiates cell editing by calling gotoCell with edit mode enabled.
     */
    handleDblClick(e) {
      let cell = this.getCellFromEvent(e);
      !cell || this.currentEditor !== null && this.activeRow === cell.row && this.activeCell === cell.cell || (this.triggerEvent(this.onDblClick, { row: cell.row, cell: cell.cell }, e), !e.defaultPrevented && this._options.editable && this.gotoCell(cell.row, cell.cell, !0, e));
    }
    /**
     * When the mouse enters a header column element, retrieves the column definition from the element’s
     * stored data and triggers the onHeaderMouseEnter event with the column and grid reference.
     */
    handleHeaderMouseEnter(e) {
      let column = Utils.storage.get(e.target.closest(".slick-header-column"), "column");
      column && this.triggerEvent(this.onHeaderMouseEnter, { column, grid: this }, e);
    }
    /**
     * Similar to handleHeaderMouseEnter, but triggers the onHeaderMouseLeave event
     * when the mouse leaves a header column element.
     */
    handleHeaderMouseLeave(e) {
      let column = Utils.storage.get(e.target.closest(".slick-header-column"), "column");
      column && this.triggerEvent(this.onHeaderMouseLeave, { column, grid: this }, e);
    }
    /**
     * Retrieves the column from the header row cell element and triggers the onHeaderRowMouseEnter event.
     */
    handleHeaderRowMouseEnter(e) {
      let column = Utils.storage.get(e.target.closest(".slick-headerrow-column"), "column");
      column && this.triggerEvent(this.onHeaderRowMouseEnter, { column, grid: this }, e);
    }
    /**
     * Retrieves the column from the header row cell element and triggers the onHeaderRowMouseLeave event.
     */
    handleHeaderRowMouseLeave(e) {
      let column = Utils.storage.get(e.target.closest(".slick-headerrow-column"), "column");
      column && this.triggerEvent(this.onHeaderRowMouseLeave, { column, grid: this }, e);
    }
    /**
     * Retrieves the header column element and its associated column definition,
     * then triggers the onHeaderContextMenu event with the column data.
     */
    handleHeaderContextMenu(e) {
      let header = e.target.closest(".slick-header-column"), column = header && Utils.storage.get(header, "column");
      this.triggerEvent(this.onHeaderContextMenu, { column }, e);
    }
    /**
     * If not in the middle of a column resize, retrieves the header column element and its column definition, then triggers the onHeaderClick event.
     */
    handleHeaderClick(e) {
      if (!this.columnResizeDragging) {
        let header = e.target.closest(".slick-header-column"), column = header && Utils.storage.get(header, "column");
        column && this.triggerEvent(this.onHeaderClick, { column }, e);
      }
    }
    /**
     * Triggers the onPreHeaderContextMenu event with the event target (typically the pre–header panel).
     */
    handlePreHeaderContextMenu(e) {
      this.triggerEvent(this.onPreHeaderContextMenu, { node: e.target }, e);
    }
    /**
     * If not resizing columns, triggers the onPreHeaderClick event with the event target.
     */
    handlePreHeaderClick(e) {
      this.columnResizeDragging || this.triggerEvent(this.onPreHeaderClick, { node: e.target }, e);
    }
    /**
     * Retrieves the footer cell element and its column definition, then triggers the onFooterContextMenu event.
     */
    handleFooterContextMenu(e) {
      let footer = e.target.closest(".slick-footerrow-column"), column = footer && Utils.storage.get(footer, "column");
      this.triggerEvent(this.onFooterContextMenu, { column }, e);
    }
    /**
     * Retrieves the footer cell element and its column definition, then triggers the onFooterClick event.
     */
    handleFooterClick(e) {
      let footer = e.target.closest(".slick-footerrow-column"), column = footer && Utils.storage.get(footer, "column");
      this.triggerEvent(this.onFooterClick, { column }, e);
    }
    /**
     * Triggers the onMouseEnter event when the mouse pointer enters a cell element.
     */
    handleCellMouseOver(e) {
      var _a;
      (_a = e.target) != null && _a.closest(".slick-cell") && this.triggerEvent(this.onMouseEnter, {}, e);
    }
    /**
     * Handles the change in the position of the active cell.
     * Triggers the `onActiveCellPositionChanged` event and adjusts the editor visibility and positioning.
     */
    handleActiveCellPositionChange() {
      if (this.activeCellNode && (this.triggerEvent(this.onActiveCellPositionChanged, {}), this.currentEditor)) {
        let cellBox = this.getActiveCellPosition();
        this.currentEditor.show && this.currentEditor.hide && (cellBox.visible ? this.currentEditor.show() : this.currentEditor.hide()), this.currentEditor.position && this.currentEditor.position(cellBox);
      }
    }
    /**
     * limits the frequency at which the provided action is executed.
     * call enqueue to execute the action - it will execute either immediately or, if it was executed less than minPeriod_ms in the past, as soon as minPeriod_ms has expired.
     * call dequeue to cancel any pending action.
     */
    actionThrottle(action, minPeriod_ms) {
      let blocked = !1, queued = !1, enqueue = () => {
        blocked ? queued = !0 : blockAndExecute();
      }, dequeue = () => queued = !1, blockAndExecute = () => {
        blocked = !0, clearTimeout(this._executionBlockTimer), this._executionBlockTimer = setTimeout(unblock, minPeriod_ms), action.call(this);
      }, unblock = () => {
        queued ? (dequeue(), blockAndExecute()) : blocked = !1;
      };
      return {
        enqueue: enqueue.bind(this),
        dequeue: dequeue.bind(this)
      };
    }
    /**
    * Returns a hash containing row and cell indexes from a standard W3C event.
    * @param {*} event A standard W3C event.
    */
    getCellFromEvent(evt) {
      var _a;
      let e = evt instanceof SlickEventData ? evt.getNativeEvent() : evt;
      if (!e)
        return null;
      let cellNode = (_a = e.target) == null ? void 0 : _a.closest(".slick-cell");
      if (!cellNode)
        return null;
      let row = this.getRowFromNode(cellNode.closest(".slick-row")), cell = this.getCellFromNode(cellNode);
      return !isDefinedNumber(row) || !isDefinedNumber(cell) ? null : { row, cell };
    }
    /**
    * Apply HTML code by 4 different ways depending on what is provided as input and what options are enabled.
    * 1. value is an HTMLElement or DocumentFragment, then first empty the target and simply append the HTML to the target element.
    * 2. value is a number, a boolean or a plain string without `<` or `&`, then use `target.textContent = value;` without sanitizing or parsing HTML.
    * 3. value is any other string and `enableHtmlRendering` is enabled, then use `target.innerHTML = sanitizedValue;`
    * 4. value is any other string and `enableHtmlRendering` is disabled, then use `target.textContent = sanitizedValue;`
    * @param {HTMLElement} target  - target element to apply to
    * @param {string | HTMLElement | DocumentFragment} val - input value can be either a string or an HTMLElement
    * @param {{ emptyTarget?: boolean; skipEmptyReassignment?: boolean; }} [options]  -
    *   `emptyTarget`, defaults to true, will empty the target.
    *   `skipEmptyReassignment`, defaults to true, when enabled it will not try to reapply an empty value when the target is already empty
    */
    applyHtmlCode(target, val = "", options) {
      if (target)
        if (val instanceof HTMLElement || val instanceof DocumentFragment)
          (options == null ? void 0 : options.emptyTarget) !== !1 && Utils.emptyElement(target), target.appendChild(val);
        else {
          if ((options == null ? void 0 : options.skipEmptyReassignment) !== !1 && !Utils.isDefined(val) && !target.innerHTML)
            return;
          if (typeof val == "number" || typeof val == "boolean")
            target.textContent = String(val);
          else if (typeof val == "string" && !val.includes("<") && !val.includes("&"))
            target.textContent = val;
          else {
            let sanitizedText = this.sanitizeHtmlString(val);
            this._options.enableHtmlRendering && sanitizedText ? target.innerHTML = sanitizedText : target.textContent = sanitizedText;
          }
        }
    }
    /** Get Grid Canvas Node DOM Element */
    getCanvasNode(_columnIdOrIdx, _rowIndex) {
      return this._canvasNode;
    }
    /** Get the canvas DOM element */
    getActiveCanvasNode(e) {
      var _a;
      return e === void 0 ? this._activeCanvasNode : (e instanceof SlickEventData && (e = e.getNativeEvent()), this._activeCanvasNode = ((_a = e == null ? void 0 : e.target) == null ? void 0 : _a.closest(".grid-canvas")) || this._activeCanvasNode || this._canvasNode, this._activeCanvasNode);
    }
    /** Get the canvas DOM element */
    getCanvases() {
      return this._canvas;
    }
    /** Get the Viewport DOM node element */
    getViewportNode(_columnIdOrIdx, _rowIndex) {
      return this._viewportNode;
    }
    /** Get all the Viewport node elements */
    getViewports() {
      return this._viewport;
    }
    /**
     * Calls setActiveViewportNode (using the provided event) to set the active viewport,
     * then returns the active viewport DOM element.
     *
     * @param e
     * @returns
     */
    getActiveViewportNode(e) {
      return this.setActiveViewportNode(e), this._activeViewportNode;
    }
    /**
    * Sets an active viewport node
    *
    * @param {number | string} [columnIdOrIdx] - The column identifier or index.
    * @param {number} [rowIndex] - The row index.
    * @returns {HTMLElement} The corresponding viewport element.
    */
    setActiveViewportNode(e) {
      var _a;
      return e instanceof SlickEventData && (e = e.getNativeEvent()), this._activeViewportNode = ((_a = e == null ? void 0 : e.target) == null ? void 0 : _a.closest(".slick-viewport")) || this._activeViewportNode || this._viewportNode, this._activeViewportNode;
    }
    /** Get the headers width in pixel
    *
    * Iterates over all columns to accumulate the widths for the left and right docking sections,
    * adds scrollbar width if needed, and adjusts for docked columns.
    * Returns the computed overall header width in pixels.
    */
    getHeadersWidth() {
      var _a, _b;
      this.headersWidth = this.headersWidthL = this.headersWidthR = 0;
      let includeScrollbar = !this._options.autoHeight;
      for (let i = 0, ii = this.columns.length; i < ii; i++) {
        if (!this.columns[i] || this.columns[i].hidden)
          continue;
        let width = this.columns[i].width;
        this.getColumnDockingBand(i) === "right" ? this.headersWidthR += width || 0 : this.headersWidthL += width || 0;
      }
      return includeScrollbar && (this.hasDockedColumns() ? this.headersWidthR += ((_a = this.scrollbarDimensions) == null ? void 0 : _a.width) || 0 : this.headersWidthL += ((_b = this.scrollbarDimensions) == null ? void 0 : _b.width) || 0), this.hasDockedColumns() ? this.headersWidthR = Math.max(this.headersWidthR, this.viewportW) : this.headersWidthL = Math.max(this.headersWidthL, this.viewportW), this.headersWidth = this.headersWidthL + this.headersWidthR, Math.max(this.headersWidth, this.viewportW);
    }
    /** Get the grid canvas width
    *
    * Computes the available width (considering vertical scrollbar if present),
    * then iterates over the columns (left, center, and right docking bands) to sum their widths.
    * If full–width rows are enabled, extra width is added. Returns the total calculated width.
    */
    getCanvasWidth() {
      let availableWidth = this.getViewportInnerWidth(), i = this.columns.length;
      for (this.canvasWidthL = this.canvasWidthR = 0; i--; )
        !this.columns[i] || this.columns[i].hidden || (this.getColumnDockingBand(i) === "right" ? this.canvasWidthR += this.columns[i].width || 0 : this.canvasWidthL += this.columns[i].width || 0);
      let totalRowWidth = this.canvasWidthL + this.canvasWidthR;
      if (this._options.fullWidthRows) {
        let extraWidth = Math.max(totalRowWidth, availableWidth) - totalRowWidth;
        extraWidth > 0 && (totalRowWidth += extraWidth, this.hasDockedColumns() ? this.canvasWidthR += extraWidth : this.canvasWidthL += extraWidth);
      }
      return totalRowWidth;
    }
    /**
     * Recalculates the canvas width by calling getCanvasWidth and then adjusts widths of header containers,
     * canvases, panels, and viewports. If widths have changed (or forced), it applies the new column widths
     * by calling applyColumnWidths.
     *
     * @param {boolean} [forceColumnWidthsUpdate] - Whether to force an update of column widths.
     */
    updateCanvasWidth(forceColumnWidthsUpdate) {
      var _a, _b, _c, _d;
      let oldCanvasWidth = this.canvasWidth, oldCanvasWidthL = this.canvasWidthL, oldCanvasWidthR = this.canvasWidthR;
      if (this.canvasWidth = this.getCanvasWidth(), this.hasDockedColumns() && (this.canvasWidth = Math.max(this.canvasWidth, this.getDockingRenderedWidth()), this.canvasWidthL = this.canvasWidth), this._options.createTopHeaderPanel && !this._isResizingColumn) {
        let panelWidth = (_a = this._options.topHeaderPanelWidth) != null ? _a : this.canvasWidth;
        this._topHeaderPanel.style.width = typeof panelWidth == "string" ? panelWidth : `${panelWidth}px`;
      }
      let widthChanged = this.canvasWidth !== oldCanvasWidth || this.canvasWidthL !== oldCanvasWidthL || this.canvasWidthR !== oldCanvasWidthR;
      if (widthChanged) {
        if (Utils.width(this._canvasNode, this.canvasWidthL), this.getHeadersWidth(), Utils.width(this._headerL, this.getDockingChromeRootWidth()), this._headerRoot.style.left = "", this._contentRoot.style.left = "", Utils.width(this._headerRoot, "100%"), Utils.width(this._contentRoot, "100%"), Utils.width(this._headerRowScrollerL, "100%"), Utils.width(this._headerRowL, this.canvasWidth), this._options.createFooterRow && (Utils.width(this._footerRowScrollerL, "100%"), Utils.width(this._footerRowL, this.canvasWidth)), this._options.createPreHeaderPanel && !this._isResizingColumn) {
          let panelWidth = (_b = this._options.preHeaderPanelWidth) != null ? _b : this.canvasWidth;
          this._preHeaderPanel.style.width = typeof panelWidth == "string" ? panelWidth : `${panelWidth}px`;
        }
        Utils.width(this._viewportNode, "100%"), this.rowDockingLayout.bottom.length > 0 && (this._contentRoot.style.left = "");
      }
      this.viewportHasHScroll = this.hasDockingHorizontalScroller() ? (this.dockingLayout.contentWidth || this.canvasWidth) > this._viewportNode.clientWidth : this.canvasWidth > this.getViewportInnerWidth(), Utils.width(this._headerRowSpacerL, this.canvasWidth + (this.viewportHasVScroll && ((_c = this.scrollbarDimensions) == null ? void 0 : _c.width) || 0)), this._options.createFooterRow && Utils.width(this._footerRowSpacerL, this.canvasWidth + (this.viewportHasVScroll && ((_d = this.scrollbarDimensions) == null ? void 0 : _d.width) || 0));
      let reservedTrackBefore = this.dockingHorizontalScrollbarReserved;
      if (this.updateDockingHorizontalScrollerDimensions(), this.updateDockingOverlayDimensions(), this.dockingHorizontalScrollbarReserved !== reservedTrackBefore && !this.resizingForDockingScrollbar) {
        this.resizingForDockingScrollbar = !0;
        try {
          this.resizeCanvas();
        } finally {
          this.resizingForDockingScrollbar = !1;
        }
      }
      (widthChanged || forceColumnWidthsUpdate || forceColumnWidthsUpdate !== !1 && this.hasDockedColumns()) && (this.applyColumnWidths(), this.applyDockingToColumnChrome(), this.applyDockingDimensionsToRows());
    }
    /** @alias `getPreHeaderPanelLeft` */
    getPreHeaderPanel() {
      return this._preHeaderPanel;
    }
    /** Get the Pre-Header Panel Left DOM node element */
    getPreHeaderPanelLeft() {
      return this._preHeaderPanel;
    }
    /** Get the Pre-Header Panel Right DOM node element */
    getPreHeaderPanelRight() {
      return this._preHeaderPanelR;
    }
    /** Get the Top-Header Panel DOM node element */
    getTopHeaderPanel() {
      return this._topHeaderPanel;
    }
    /**
     * Sets the CSS overflowX and overflowY styles for the shared viewport and, when needed,
     * the docking horizontal scroller based on the grid’s docking configuration and options such
     * as alwaysAllowHorizontalScroll and alwaysShowVerticalScroll.
     * If a viewportClass is specified in options, the class is added to the viewport.
     */
    setOverflow() {
      if (this._viewportNode.style.overflowX = this.hasDockingHorizontalScroller() ? "hidden" : "auto", this._viewportNode.style.overflowY = this._options.autoHeight ? "hidden" : this._options.alwaysShowVerticalScroll ? "scroll" : "auto", this._dockingHorizontalScroller && (this._dockingHorizontalScroller.style.overflowX = "auto", this._dockingHorizontalScroller.style.overflowY = "hidden"), this._options.viewportClass) {
        let viewportClasses = Utils.classNameToList(this._options.viewportClass);
        this._viewportNode.classList.add(...viewportClasses);
      }
    }
    /**
     * Creates a <style> element (using a provided nonce if available) and appends it to the shadowRoot (or document head).
     * Inserts rules that set heights for panels, header rows, footer rows, and cells based on grid options.
     * It also loops through each column (if not hidden) to add empty rules for left and right column classes.
     * If the stylesheet cannot be accessed via the modern API, it falls back to createCssRulesAlternative.
     */
    createCssRules() {
      this._style = document.createElement("style"), this._options.nonce && (this._style.nonce = this._options.nonce), (this._options.shadowRoot || document.head).appendChild(this._style);
      let rules = [
        `.${this.uid} .slick-top-panel { height: ${this._options.topPanelHeight}px; }`,
        `.${this.uid} .slick-preheader-panel { height: ${this._options.preHeaderPanelHeight}px; }`,
        `.${this.uid} .slick-topheader-panel { height: ${this._options.topHeaderPanelHeight}px; }`,
        // Docking chrome bands use `display: contents`, so their persistent root
        // must carry the row height; otherwise the header-row/footer collapses to
        // the 1px spacer height even though each band has the configured height.
        `.${this.uid} .slick-headerrow-columns, .${this.uid} .slick-headerrow-columns-root { height: ${this._options.headerRowHeight}px; }`,
        `.${this.uid} .slick-footerrow-columns, .${this.uid} .slick-footerrow-columns-root { height: ${this._options.footerRowHeight}px; }`
      ];
      this._options.enableVariableRowHeight ? rules.push(`.${this.uid} .slick-cell { height: calc(100% - ${this.cellHeightDiff}px); }`) : rules.push(`.${this.uid} .slick-cell { height: ${this._options.rowHeight - this.cellHeightDiff}px; }`), rules.push(`.${this.uid} .slick-row { height: ${this._options.rowHeight}px; }`);
      let sheet = this._style.sheet;
      if (sheet) {
        rules.forEach((rule) => sheet.insertRule(rule));
        for (let i = 0; i < this.columns.length; i++)
          this.columns[i] && (sheet.insertRule(`.${this.uid} .l${i} { }`), sheet.insertRule(`.${this.uid} .r${i} { }`));
      } else
        this.createCssRulesAlternative(rules);
    }
    /** Create CSS rules via template in case the first approach with createElement('style') doesn't work.
    *
    * In cases where the standard method of inserting CSS rules fails (as may occur in some environments),
    * this function creates a <style> element using a template, appends it to the document, and then adds
    * the provided CSS rules as a concatenated text node.
    * Also appends rules for each visible column for left and right classes.
    */
    createCssRulesAlternative(rules) {
      let template = document.createElement("template");
      template.innerHTML = '<style type="text/css" rel="stylesheet" />', this._style = template.content.firstChild, (this._options.shadowRoot || document.head).appendChild(this._style);
      for (let i = 0; i < this.columns.length; i++)
        this.columns[i] && !this.columns[i].hidden && (rules.push(`.${this.uid} .l${i} { }`), rules.push(`.${this.uid} .r${i} { }`));
      this._style.appendChild(document.createTextNode(rules.join(" ")));
    }
    /**
     * Finds and caches the CSS rules from the grid’s dynamically created stylesheet
     * that correspond to a column’s left (".lX") and right (".rX") classes.
     * Returns an object containing the left and right rule objects for the specified column index.
     * If the stylesheet has not been located yet, it iterates through available styleSheets to find it.
     *
     * @param idx
     * @returns
     */
    getColumnCssRules(idx) {
      let i;
      if (!this.stylesheet) {
        let sheets = (this._options.shadowRoot || document).styleSheets;
        for (this._options.devMode && typeof this._options.devMode.ownerNodeIndex == "number" && this._options.devMode.ownerNodeIndex >= 0 && (sheets[this._options.devMode.ownerNodeIndex].ownerNode = this._style), i = 0; i < sheets.length; i++) {
          let sheet = sheets[i];
          if (sheet.ownerNode === this._style) {
            this.stylesheet = sheet;
            break;
          }
        }
        if (!this.stylesheet)
          throw new Error("SlickGrid Cannot find stylesheet.");
        this.columnCssRulesL = [], this.columnCssRulesR = [];
        let cssRules = this.stylesheet.cssRules, matches, columnIdx;
        for (i = 0; i < cssRules.length; i++) {
          let selector = cssRules[i].selectorText;
          (matches = /\.l\d+/.exec(selector)) ? (columnIdx = parseInt(matches[0].substr(2, matches[0].length - 2), 10), this.columnCssRulesL[columnIdx] = cssRules[i]) : (matches = /\.r\d+/.exec(selector)) && (columnIdx = parseInt(matches[0].substr(2, matches[0].length - 2), 10), this.columnCssRulesR[columnIdx] = cssRules[i]);
        }
      }
      return {
        left: this.columnCssRulesL[idx],
        right: this.columnCssRulesR[idx]
      };
    }
    /**
     * Removes the dynamically created <style> element (if it exists) from the DOM and
     * clears the cached stylesheet reference.
     */
    removeCssRules() {
      var _a;
      (_a = this._style) == null || _a.remove(), this.stylesheet = null;
    }
    /** Get Top Panel DOM element */
    getTopPanel() {
      return this._topPanels[0];
    }
    /** Get the top panels used by the grid (the single-viewport renderer has one). */
    getTopPanels() {
      return this._topPanels;
    }
    /**
     * Based on the provided option (e.g. showTopPanel, showHeaderRow, etc.) and the target container(s),
     * sets the grid option to the desired visibility. It then either slides down/up the container
     * (if animation is enabled) or shows/hides it immediately, followed by a canvas resize.
     * @param {'showTopPanel' | 'showHeaderRow' | 'showColumnHeader' | 'showFooterRow' | 'showPreHeaderPanel' | 'showTopHeaderPanel'} option - The grid option to modify.
     * @param {HTMLElement | HTMLElement[]} container - The panel element(s) to show or hide.
     * @param {boolean} [visible] - Whether the panel should be visible.
     * @param {boolean} [animate] - Whether to animate the visibility change.
     */
    togglePanelVisibility(option, container, visible, animate) {
      let animated = animate !== !1;
      if (this._options[option] !== visible) {
        if (this._options[option] = visible, visible) {
          if (animated) {
            Utils.slideDown(container, this.resizeCanvas.bind(this));
            return;
          }
          Utils.show(container);
        } else {
          if (animated) {
            Utils.slideUp(container, this.resizeCanvas.bind(this));
            return;
          }
          Utils.hide(container);
        }
        this.resizeCanvas();
      }
    }
    /**
     * Set the Top Panel Visibility
     * @param {Boolean} [visible] - optionally set if top panel is visible or not
     */
    setTopPanelVisibility(visible, animate) {
      this.togglePanelVisibility("showTopPanel", this._topPanelScrollers, visible, animate);
    }
    /**
     * Set the Header Row Visibility
     * @param {Boolean} [visible] - optionally set if header row panel is visible or not
     */
    setHeaderRowVisibility(visible, animate) {
      let wasVisible = this._options.showHeaderRow;
      this.togglePanelVisibility("showHeaderRow", this._headerRowScroller, visible, animate), this._options.showHeaderRow !== wasVisible && this.updateAriaRowIndexes();
    }
    /**
     * Set the Column Header Visibility
     * @param {Boolean} [visible] - optionally set if column header is visible or not
     */
    setColumnHeaderVisibility(visible, animate) {
      let wasVisible = this._options.showColumnHeader;
      this.togglePanelVisibility("showColumnHeader", this._headerScroller, visible, animate), this._options.showColumnHeader !== wasVisible && this.updateAriaRowIndexes();
    }
    /** Number of visible header rows (column headers and header-filter row) that come before the data rows in `aria-rowindex`. */
    getAriaHeaderRowCount() {
      return +!!this._options.showColumnHeader + +!!this._options.showHeaderRow;
    }
    /** Updates `aria-rowcount` for the data rows, the add-new row and the visible header rows. */
    updateAriaRowCount() {
      this._container.setAttribute("aria-rowcount", String(this.getDataLengthIncludingAddNew() + this.getAriaHeaderRowCount()));
    }
    /**
     * Updates `aria-rowcount` and every `aria-rowindex`. The index of a rendered row only changes when a header row
     * is shown or hidden; rows rendered later get theirs in `appendRowHtml()`.
     */
    updateAriaRowIndexes() {
      let headerCount = this.getAriaHeaderRowCount();
      this.updateAriaRowCount(), this._headers.forEach((header) => {
        this._options.showColumnHeader ? header.setAttribute("aria-rowindex", "1") : header.removeAttribute("aria-rowindex");
      }), this._headerRows.forEach((header) => {
        this._options.showHeaderRow ? header.setAttribute("aria-rowindex", String(headerCount)) : header.removeAttribute("aria-rowindex");
      }), Object.entries(this.rowsCache).forEach(([row, cache]) => {
        var _a;
        (_a = cache.rowNode) == null || _a.forEach((node) => node.setAttribute("aria-rowindex", String(Number(row) + headerCount + 1)));
      });
    }
    /**
     * Set the Footer Visibility
     * @param {Boolean} [visible] - optionally set if footer row panel is visible or not
     */
    setFooterRowVisibility(visible, animate) {
      this.togglePanelVisibility("showFooterRow", this._footerRowScroller, visible, animate);
    }
    /**
     * Set the Pre-Header Visibility
     * @param {Boolean} [visible] - optionally set if pre-header panel is visible or not
     */
    setPreHeaderPanelVisibility(visible, animate) {
      this.togglePanelVisibility("showPreHeaderPanel", this._preHeaderPanelScroller, visible, animate);
    }
    /**
     * Set the Top-Header Visibility
     * @param {Boolean} [visible] - optionally set if top-header panel is visible or not
     */
    setTopHeaderPanelVisibility(visible, animate) {
      this.togglePanelVisibility("showTopHeaderPanel", this._topHeaderPanelScroller, visible, animate);
    }
    // Rendering / Scrolling
    /**
     * Retrieves the height of a row.
     * In variable row height mode (i.e. when `enableVariableRowHeight` is true) and with a row
     * index provided, returns that row's individual height; otherwise returns the default row
     * height defined in the grid options.
     *
     * @param {number} [row] - The row index. When omitted the default row height is returned.
     * @returns {number} The row height in pixels.
     */
    getRowHeight(row) {
      return row !== void 0 && this._options.enableVariableRowHeight && this.rowPositionIndexer ? this.rowPositionIndexer.height(row) : this._options.rowHeight;
    }
    /**
     * Returns the virtual top pixel position of a row within the full grid content,
     * i.e. without the virtual-scrolling page offset applied. Since a row's top position equals
     * the combined height of all rows before it, this also serves as "the combined pixel height
     * of the first N rows" when called with a row count.
     *
     * @param {number} row - The row index (or a row count when summing row heights).
     * @returns {number} The virtual pixel position of the top of the row.
     */
    getRowPosition(row) {
      return this._options.enableVariableRowHeight && this.rowPositionIndexer ? this.rowPositionIndexer.top(row) : this._options.rowHeight * row;
    }
    /**
     * Computes the row index at a virtual vertical pixel position within the full grid content,
     * i.e. without the virtual-scrolling page offset applied.
     *
     * @param {number} y - The virtual vertical position in pixels.
     * @returns {number} The calculated row index.
     */
    getRowIndexFromPosition(y) {
      return this._options.enableVariableRowHeight && this.rowPositionIndexer ? this.rowPositionIndexer.rowAt(y) : Math.floor(y / this._options.rowHeight);
    }
    /** Get the rendered top offset of a row, including virtual-scroll page positioning. */
    getRowTop(row) {
      return Math.round(this.getRowPosition(row) - this.offset);
    }
    /**
     * Returns the bottom pixel position for a given row, based on the row height and current vertical offset.
     *
     * @param {number} row - The row index.
     * @returns {number} The pixel position of the bottom of the row.
     */
    getRowBottom(row) {
      return this.getRowTop(row) + this.getRowHeight(row);
    }
    /**
     * Computes the row index corresponding to a given vertical pixel position (taking the current offset into account).
     *
     * @param {number} y - The vertical position in pixels.
     * @returns {number} The calculated row index.
     */
    getRowFromPosition(y) {
      return this.getRowIndexFromPosition(y + this.offset);
    }
    /**
     * Creates a row container element with CSS classes (e.g. active, odd/even, docked, loading) based on the row’s state
    * and metadata. It positions the row using getRowTop (adjusting for pinned rows), creates docking regions when needed,
    * and iterates over each column to call appendCellHtml
     * for each cell that is within the visible viewport range.
     *
     * @param {HTMLElement[]} divArray - The array to store the rendered row element.
     * @param {number} row - The row index to be rendered.
     * @param {CellViewportRange} range - The visible viewport range for rendering cells.
     * @param {number} dataLength - The total data length to determine if the row is loading.
     */
    appendRowHtml(divArray, row, range, dataLength) {
      let d = this.getDataItem(row), dataLoading = row < dataLength && !d, rowCss = "slick-row" + (this.isPinnedRowIdx(row) ? " pinned" : "") + (dataLoading ? " loading" : "") + (row === this.activeRow && this._options.showCellSelection ? " active" : "") + (row % 2 === 1 ? " odd" : " even");
      d || (rowCss += ` ${this._options.addNewRowCssClass}`);
      let metadata = this.getItemMetadaWhenExists(row);
      metadata != null && metadata.cssClasses && (rowCss += ` ${metadata.cssClasses}`);
      let rowDiv = Utils.createDomElement("div", {
        className: `slick-widget-content ${rowCss}`,
        role: "row",
        ariaRowIndex: `${row + 1 + this.getAriaHeaderRowCount()}`,
        dataset: { row: `${row}` }
      }), rowDocking = this.dockingByRow.get(row);
      rowDocking && rowDocking.band !== "center" && (rowDiv.classList.add(`slick-row-pinned-${rowDocking.band}`), rowDiv.classList.toggle("slick-row-sticky", !!(rowDocking != null && rowDocking.sticky)));
      let rowRegionLeft, rowRegionCenter = rowDiv, rowRegionRight;
      if (this.usesDockingRowRegions()) {
        rowDiv.classList.add("slick-row-docked");
        let renderedWidth = this.getDockingRenderedWidth(), { left: leftWidth, center: renderedCenterWidth, right: rightWidth } = this.getDockingRenderedWidths(renderedWidth);
        rowDiv.style.width = `${renderedWidth}px`, rowDiv.style.gridTemplateColumns = `${leftWidth}px ${renderedCenterWidth}px ${rightWidth}px`, rowRegionLeft = Utils.createDomElement(
          "div",
          {
            className: `slick-pinned-left-cells${leftWidth > 0 ? " slick-pinned-left-cells-active" : ""}`,
            role: "presentation",
            style: { width: `${leftWidth}px` }
          },
          rowDiv
        ), rowRegionCenter = Utils.createDomElement(
          "div",
          {
            className: "slick-scrolling-cells",
            role: "presentation",
            style: { width: `${renderedCenterWidth}px` }
          },
          rowDiv
        ), rowRegionRight = Utils.createDomElement(
          "div",
          {
            className: `slick-pinned-right-cells${rightWidth > 0 ? " slick-pinned-right-cells-active" : ""}`,
            role: "presentation",
            style: { width: `${rightWidth}px` }
          },
          rowDiv
        ), this.rowsCache[row].cellRegions = { center: rowRegionCenter, left: rowRegionLeft, right: rowRegionRight };
      }
      if (this.usesDockingRowRegions() || this._options.enableVariableRowHeight) {
        let rowHeight = this.getRowHeight(row);
        (this.usesDockingRowRegions() || rowHeight !== this._options.rowHeight) && (rowDiv.style.height = `${rowHeight}px`);
      }
      divArray.push(rowDiv);
      let columnCount = this.columns.length, columnData, colspan, rowspan, m, isRenderCell = !0, isFullColspan = !1;
      for (let i = 0, ii = columnCount; i < ii; i++)
        if (isRenderCell = !0, m = this.columns[i], m && (!m.hidden || this.isGroupMetadataCell(metadata, m, i))) {
          colspan = 1, rowspan = 1, columnData = null, metadata != null && metadata.columns && (columnData = metadata.columns[m.id] || metadata.columns[i], colspan = (columnData == null ? void 0 : columnData.colspan) || 1, rowspan = (columnData == null ? void 0 : columnData.rowspan) || 1, colspan === "*" && (isFullColspan = !0, colspan = ii - i), rowspan > dataLength - row && (rowspan = dataLength - row)), !this._options.enableCellRowSpan && rowspan > 1 && console.warn(
            '[SlickGrid] Cell "rowspan" is an opt-in grid option because of its small perf hit, you must enable it via the "enableCellRowSpan" grid option.'
          );
          let ncolspan = colspan, isFullWidthGroup = this.usesDockingRowRegions() && this.isFullWidthGroupCell(metadata, columnData, i, ncolspan);
          if (isFullWidthGroup && rowDiv.classList.add("slick-row-full-width-group"), this.getParentRowSpanByCell(row, i))
            continue;
          if (this.getColumnRangeRight(Math.min(ii - 1, i + ncolspan - 1), i) > range.leftPx) {
            if (!m.alwaysRenderColumn && this.columnPosLeft[i] > range.rightPx && (isRenderCell = !1), !isFullColspan && this._options.spreadHiddenColspan && (ncolspan = this.increaseHiddenColspan(ncolspan, i)), isRenderCell) {
              let targetedRowDiv = isFullWidthGroup ? rowDiv : this.getRowDockingRegion(rowDiv, i, this.rowsCache[row].cellRegions);
              this.appendCellHtml(targetedRowDiv, row, i, ncolspan, rowspan, columnData, d, isFullWidthGroup);
            }
          } else if (m.alwaysRenderColumn || this.getColumnDockingBand(i) !== "center") {
            let targetedRowDiv = isFullWidthGroup ? rowDiv : this.getRowDockingRegion(rowDiv, i, this.rowsCache[row].cellRegions);
            this.appendCellHtml(targetedRowDiv, row, i, ncolspan, rowspan, columnData, d, isFullWidthGroup);
          }
          ncolspan > 1 && (i += ncolspan - 1);
        }
      this.applyRowTopOffset(rowDiv, row);
    }
    /** Hidden columns are only rendered for group cells explicitly defined by column metadata (e.g. a group title). */
    isGroupMetadataCell(metadata, column, index) {
      var _a, _b;
      return !!(metadata != null && metadata.isGroup) && !!((_a = metadata.columns) != null && _a[column.id] || (_b = metadata.columns) != null && _b[index]);
    }
    /**
     * Creates a cell element with appropriate CSS classes (including docking and active classes) and retrieves its value
     * via the formatter. It applies additional CSS classes from event return values and formatter results,
     * sets tooltips if provided, and inserts any additional DOM elements if required. It then appends the cell element
     * to the row container and updates the row’s cellRenderQueue and cellColSpans in the rowsCache.
     *
     * @param {HTMLElement} divRow - The row container element to append the cell to.
     * @param {number} row - The row index where the cell belongs.
     * @param {number} cell - The column index of the cell.
     * @param {number} colspan - The column span value for the cell.
     * @param {number} rowspan - The row span value for the cell.
     * @param {ColumnMetadata | null} columnMetadata - The metadata associated with the column, if available.
     * @param {TData} item - The data item corresponding to the row.
     */
    appendCellHtml(divRow, row, cell, colspan, rowspan, columnMetadata, item, isFullWidthGroup = !1, deferFragments = !1) {
      var _a, _b, _c, _d;
      let segments = colspan > 1 && !isFullWidthGroup && this.usesDockingRowRegions() ? this.getColspanSegments(cell, colspan) : [], renderedColspan = colspan, m = this.columns[cell], cellCss = `slick-cell l${cell} r${Math.min(this.columns.length - 1, cell + renderedColspan - 1)}` + (m.cssClass ? ` ${m.cssClass}` : "") + (rowspan > 1 ? " rowspan" : "") + (columnMetadata != null && columnMetadata.cssClass ? ` ${columnMetadata.cssClass}` : "");
      isFullWidthGroup && (cellCss += " slick-cell-full-width-group");
      let docking = this.dockingByColumn.get(cell), usesStickyTransform = !isFullWidthGroup && this.isStickyTransformColumn(cell);
      !usesStickyTransform && !isFullWidthGroup && docking && docking.band !== "center" && (cellCss += ` slick-cell-pinned-${docking.band}`, docking != null && docking.sticky && (cellCss += " slick-cell-sticky")), row === this.activeRow && cell === this.activeCell && this._options.showCellSelection && (cellCss += " active");
      let cellCssClasses = (_a = this.cellCssClassesByCell[row]) == null ? void 0 : _a[m.id];
      cellCssClasses && (cellCss += ` ${cellCssClasses}`);
      let isSelected = this.isCellSelected(row, cell), selectedCellCssClass = this._options.selectedCellCssClass;
      isSelected && selectedCellCssClass && !(cellCssClasses != null && cellCssClasses.includes(selectedCellCssClass)) && (cellCss += ` ${selectedCellCssClass}`);
      let formatterResult = "";
      if (item) {
        let value = this.getDataItemValueForColumn(item, m);
        formatterResult = (_b = this.getFormatter(row, m)(row, cell, value, m, item, this)) != null ? _b : "";
      }
      let addClasses = formatterResult == null ? void 0 : formatterResult.addClasses, toolTipText = formatterResult != null && formatterResult.toolTip ? `${formatterResult.toolTip}` : "", cellDiv = Utils.createDomElement("div", {
        className: Utils.classNameToList(addClasses ? `${cellCss} ${addClasses}` : cellCss).join(" "),
        role: "gridcell",
        tabIndex: -1,
        ariaColIndex: `${cell + 1}`
      });
      if (isSelected && cellDiv.setAttribute("aria-selected", "true"), usesStickyTransform && this.applyStickyColumnTransform(cellDiv, cell, "cell"), cellDiv.setAttribute("aria-describedby", this.uid + m.id), colspan > 1) {
        let visibleColspan = this.columns.slice(cell, cell + colspan).filter((column) => !column.hidden).length;
        visibleColspan > 1 && cellDiv.setAttribute("aria-colspan", `${visibleColspan}`);
      }
      rowspan > 1 && cellDiv.setAttribute("aria-rowspan", `${rowspan}`), toolTipText && cellDiv.setAttribute("title", toolTipText);
      let cellHeight = this.getCellHeight(row, rowspan);
      if (rowspan > 1 && cellHeight !== this.getRowHeight(row) - this.cellHeightDiff && (cellDiv.style.height = `${cellHeight || 0}px`), m.hasOwnProperty("cellAttrs") && m.cellAttrs instanceof Object && Object.keys(m.cellAttrs).forEach((key) => {
        m.cellAttrs.hasOwnProperty(key) && cellDiv.setAttribute(key, m.cellAttrs[key]);
      }), item) {
        let cellResult = isPrimitiveOrHTML(formatterResult) ? formatterResult : formatterResult.html || formatterResult.text;
        this.applyHtmlCode(cellDiv, cellResult);
        let selectionType = (_d = (_c = this.getSelectionModel()) == null ? void 0 : _c.getOptions()) == null ? void 0 : _d.selectionType, showDragHandle = this.getDragHandleVisibility(), addDragHandle = selectionType === "cell" || selectionType === "mixed";
        row === this.selectionBottomRow && cell === this.selectionRightCell && this._options.showCellSelection && addDragHandle && showDragHandle !== !1 && this.dragReplaceEl.createEl(cellDiv, showDragHandle);
      }
      divRow.appendChild(cellDiv), formatterResult.insertElementAfterTarget && Utils.insertAfterElement(cellDiv, formatterResult.insertElementAfterTarget), this.rowsCache[row].cellRenderQueue.push(cell), this.rowsCache[row].cellColSpans[cell] = colspan, segments.length > 1 && this.appendColspanFragments(row, cell, cellDiv, segments, deferFragments);
    }
    /**
     * Iterates over keys in the rowsCache and, for each row that is not the active row and falls
     * outside the provided visible range (and is not a pinned row), calls removeRowFromCache to remove
     * its DOM elements. If asynchronous post–render cleanup is enabled, it triggers that process afterward.
     *
     * @param {{ bottom: number; top: number; }} rangeToKeep - The range of rows to keep.
     */
    cleanupRows(rangeToKeep) {
      let mandatoryRows = /* @__PURE__ */ new Set();
      if (this._options.enableCellRowSpan)
        for (let i = rangeToKeep.top, ln = rangeToKeep.bottom; i <= ln; i++) {
          let parentRowSpan = this.getRowSpanIntersect(i);
          parentRowSpan !== null && mandatoryRows.add(parentRowSpan);
        }
      Object.keys(this.rowsCache).forEach((rowId) => {
        var _a;
        if (this.rowsCache) {
          let i = +rowId, removePinnedRow = !0, dockingBand = (_a = this.dockingByRow.get(i)) == null ? void 0 : _a.band;
          (this.isPinnedRowIdx(i) || dockingBand !== void 0 && dockingBand !== "center") && (removePinnedRow = !1), (i = parseInt(rowId, 10)) !== this.activeRow && (i < rangeToKeep.top || i > rangeToKeep.bottom) && removePinnedRow && !mandatoryRows.has(i) && this.removeRowFromCache(i);
        }
      }), this._options.enableAsyncPostRenderCleanup && this.startPostProcessingCleanup();
    }
    /** Invalidate all grid rows and re-render the visible grid rows */
    invalidate() {
      !this.initialized || !this._container || (this.updateRowCount(), this.invalidateAllRows(), this.render());
    }
    /** Invalidate all grid rows */
    invalidateAllRows() {
      this.dockingRowIndexByReference.clear(), this.rowDockingStale = !0, this.rowHeightsDirty = !0, this.currentEditor && this.makeActiveCellNormal(), typeof this.rowsCache == "object" && Object.keys(this.rowsCache).forEach((row) => {
        this.rowsCache && this.removeRowFromCache(+row);
      }), this._options.enableAsyncPostRenderCleanup && this.startPostProcessingCleanup();
    }
    /**
     * Invalidate a specific set of row numbers
     * @param {Number[]} rows
     */
    invalidateRows(rows) {
      if (!rows || !rows.length)
        return;
      this.dockingRowIndexByReference.clear(), this.rowDockingStale = !0;
      let row;
      this.vScrollDir = 0, this.rowHeightsDirty = !0;
      let rl = rows.length, invalidatedRows = /* @__PURE__ */ new Set(), requiredRemapRows = /* @__PURE__ */ new Set(), isRowSpanFullRemap = rows.length > this._options.maxPartialRowSpanRemap || rows.length === this.getDataLength() || this._prevInvalidatedRowsCount + rows.length === this.getDataLength();
      for (let i = 0; i < rl; i++)
        if (row = rows[i], this.currentEditor && this.activeRow === row && this.makeActiveCellNormal(), this.rowsCache[row] && this.removeRowFromCache(row), this._options.enableCellRowSpan && !isRowSpanFullRemap) {
          invalidatedRows.add(row);
          let parentRowSpan = this.getRowSpanIntersect(row);
          parentRowSpan !== null && invalidatedRows.add(parentRowSpan);
        }
      if (this._options.enableCellRowSpan && !isRowSpanFullRemap) {
        for (let ir of Array.from(invalidatedRows)) {
          let colIdxs = this.getRowSpanColumnIntersects(ir);
          for (let cidx of colIdxs) {
            let prs = this.getParentRowSpanByCell(ir, cidx);
            prs && this._colsWithRowSpanCache[cidx] && (this._colsWithRowSpanCache[cidx].delete(prs.range), requiredRemapRows.add(prs.range.split(":").map(Number)[0]));
          }
        }
        for (let row2 of Array.from(requiredRemapRows))
          this.remapRowSpanMetadataByRow(row2);
      }
      this._options.enableAsyncPostRenderCleanup && this.startPostProcessingCleanup(), this._prevInvalidatedRowsCount = rows.length;
    }
    /**
    * Invalidate a specific row number
    * @param {Number} row
    */
    invalidateRow(row) {
      if (row >= 0) {
        let rows = [row];
        if (this._options.enableCellRowSpan) {
          let intersectedRow = this.getRowSpanIntersect(row);
          intersectedRow !== null && rows.push(intersectedRow);
        }
        this.invalidateRows(rows);
      }
    }
    /**
     * Given a row index, retrieves the corresponding cache entry. If asynchronous post–render cleanup is enabled
     * and post–processed results exist, queues cleanup actions; otherwise, removes the row nodes from the DOM.
     * It then deletes the row’s entry from rowsCache and postProcessedRows, decrements the rendered row count,
     * and increments a removal counter.
     *
     * @param {number} row - The index of the row to remove.
     */
    removeRowFromCache(row) {
      var _a;
      let cacheEntry = this.rowsCache[row];
      cacheEntry != null && cacheEntry.rowNode && (this.triggerEvent(this.onBeforeRemoveCachedRow, { row }), this._options.enableAsyncPostRenderCleanup && this.postProcessedRows[row] ? this.queuePostProcessedRowForCleanup(cacheEntry, this.postProcessedRows[row], row) : (_a = cacheEntry.rowNode) == null || _a.forEach((node) => {
        var _a2;
        return (_a2 = node.parentElement) == null ? void 0 : _a2.removeChild(node);
      }), delete this.rowsCache[row], delete this.postProcessedRows[row], this.renderedRows--, this.counter_rows_removed++);
    }
    /**
     * Update a specific cell by its row and column index
     * @param {Number} row - grid row number
     * @param {Number} cell - grid cell column number
     */
    updateCell(row, cell) {
      let cellNode = this.getCellNode(row, cell);
      if (cellNode) {
        let m = this.columns[cell], d = this.getDataItem(row);
        if (this.currentEditor && this.activeRow === row && this.activeCell === cell)
          this.currentEditor.loadValue(d);
        else {
          let formatterResult = d ? this.getFormatter(row, m)(row, cell, this.getDataItemValueForColumn(d, m), m, d, this) : "";
          this.applyFormatResultToCellNode(formatterResult, cellNode), this.invalidatePostProcessingResults(row);
        }
      }
    }
    /**
     * Update a specific row by its row index
     * @param {Number} row - grid row number
     */
    updateRow(row) {
      let cacheEntry = this.rowsCache[row];
      if (!cacheEntry)
        return;
      this.ensureCellNodesInRowsCache(row);
      let formatterResult, d = this.getDataItem(row);
      Object.keys(cacheEntry.cellNodesByColumnIdx).forEach((colIdx) => {
        if (cacheEntry.cellNodesByColumnIdx.hasOwnProperty(colIdx)) {
          let columnIdx = +colIdx, m = this.columns[columnIdx], node = cacheEntry.cellNodesByColumnIdx[columnIdx];
          this.currentEditor && row === this.activeRow && columnIdx === this.activeCell ? this.currentEditor.loadValue(d) : d ? (formatterResult = this.getFormatter(row, m)(
            row,
            columnIdx,
            this.getDataItemValueForColumn(d, m),
            m,
            d,
            this
          ), this.applyFormatResultToCellNode(formatterResult, node)) : Utils.emptyElement(node);
        }
      }), this.invalidatePostProcessingResults(row);
    }
    /**
     * Get the number of rows displayed in the viewport
     * Note that the row count is an approximation because it is a calculated value using this formula (viewport / rowHeight = rowCount),
     * the viewport must also be displayed for this calculation to work.
     * @return {Number} rowCount
     */
    getViewportRowCount() {
      var _a;
      let vh = this.getViewportHeight(), scrollbarHeight = ((_a = this.getScrollbarDimensions()) == null ? void 0 : _a.height) || 0;
      return Math.floor((vh - scrollbarHeight) / this._options.rowHeight);
    }
    /**
     * Calculates the vertical height available for displaying grid rows. In auto–height mode it sums panel heights
     * (header, footer, top panel) plus the total row height; otherwise, it subtracts header, footer, pre–header,
     * top–header heights and container paddings from the container’s computed height. It also computes and stores
     * the number of visible rows.
     */
    getViewportHeight() {
      var _a;
      if (this._options.autoHeight || (this.topPanelH = this._options.showTopPanel ? this._options.topPanelHeight + this.getVBoxDelta(this._topPanelScrollers[0]) : 0, this.headerRowH = this._options.showHeaderRow ? this._options.headerRowHeight + this.getVBoxDelta(this._headerRowScroller[0]) : 0, this.footerRowH = this._options.createFooterRow && this._options.showFooterRow ? this._options.footerRowHeight + this.getVBoxDelta(this._footerRowScroller[0]) : 0), this._options.autoHeight)
        this.topPanelH = this._options.showTopPanel ? this._options.topPanelHeight + this.getVBoxDelta(this._topPanelScrollers[0]) : 0, this.headerRowH = this._options.showHeaderRow ? this._options.headerRowHeight + this.getVBoxDelta(this._headerRowScroller[0]) : 0, this.footerRowH = this._options.createFooterRow && this._options.showFooterRow ? this._options.footerRowHeight + this.getVBoxDelta(this._footerRowScroller[0]) : 0, this.viewportH = this.getRowPosition(this.getDataLengthIncludingAddNew()), this.getCanvasWidth() > this.viewportW && (this.viewportH += ((_a = this.scrollbarDimensions) == null ? void 0 : _a.height) || 0);
      else {
        let style = getComputedStyle(this._container), containerBoxH = style.boxSizing !== "content-box" ? this.getVBoxDelta(this._container) : 0, topHeaderH = this._options.createTopHeaderPanel && this._options.showTopHeaderPanel ? this._options.topHeaderPanelHeight + this.getVBoxDelta(this._topHeaderPanelScroller) : 0, preHeaderH = this._options.createPreHeaderPanel && this._options.showPreHeaderPanel ? this._options.preHeaderPanelHeight + this.getVBoxDelta(this._preHeaderPanelScroller) : 0, columnNamesH = this._options.showColumnHeader ? Utils.toFloat(Utils.height(this._headerScroller[0])) : 0, containerHeight = Math.max(Utils.toFloat(style.height), this._container.getBoundingClientRect().height || 0);
        this.viewportH = containerHeight - Utils.toFloat(style.paddingTop) - Utils.toFloat(style.paddingBottom) - this.topPanelH - topHeaderH - preHeaderH - this.headerRowH - columnNamesH - this.footerRowH - containerBoxH;
      }
      return this.numVisibleRows = Math.ceil(this.viewportH / this._options.rowHeight), this.viewportH;
    }
    /** returns the available viewport inner width, that is the viewport width minus the scrollbar when shown */
    getViewportInnerWidth() {
      var _a;
      return this.viewportHasVScroll ? this.viewportW - (((_a = this.scrollbarDimensions) == null ? void 0 : _a.width) || 0) : this.viewportW;
    }
    /**
     * Returns the width of the grid’s viewport by measuring the inner width of the grid container (using a utility function).
     * It falls back to a devMode–specified width if necessary.
     */
    getViewportWidth() {
      return this.viewportW = parseFloat(Utils.innerSize(this._container, "width")) || this._options.devMode && this._options.devMode.containerClientWidth || 0, this.viewportW;
    }
    /** Toggle the sticky header layers of `autoHeight.stickyHeader` and expose their measured heights as CSS variables. */
    applyAutoHeightStickyHeader() {
      var _a;
      let autoHeight = this._options.autoHeight, isStickyHeader = !!(autoHeight && typeof autoHeight == "object" && autoHeight.stickyHeader);
      if (this._container.classList.toggle("slick-auto-height-sticky-header", isStickyHeader), isStickyHeader) {
        let topHeaderHeight = this._options.showTopHeaderPanel && ((_a = this._topHeaderPanelScroller) == null ? void 0 : _a.offsetHeight) || 0;
        this._container.style.setProperty("--slick-sticky-topheader-height", `${topHeaderHeight}px`), this._container.style.setProperty("--slick-sticky-header-height", `${this._headerRoot.offsetHeight}px`);
      } else
        this._container.style.removeProperty("--slick-sticky-topheader-height"), this._container.style.removeProperty("--slick-sticky-header-height");
      return isStickyHeader;
    }
    /** Execute a Resize of the Grid Canvas.
    *
    * Recalculates the grid’s canvas, pane, and viewport dimensions based on the current container size,
    * docking rows/columns settings, and auto–height configuration. It then applies these dimensions to the viewport,
    * docking scroller, and canvas elements and updates the scrollbar dimensions.
    * Finally, it updates the row count, handles scrolling, and forces a re–render.
    */
    resizeCanvas() {
      var _a, _b, _c;
      if (this.initialized) {
        this.paneTopH = 0, this.viewportTopH = 0, this._options.autoHeight || (this._container.style.minHeight = ""), this.getViewportWidth(), this.getViewportHeight();
        let dockingChanged = this.refreshDockingLayout();
        this.enforceMinCenterRowBudget();
        let dockingViewportWidth = ((_a = this._viewportNode) == null ? void 0 : _a.clientWidth) || this.viewportW, hasDockingHorizontalOverflow = (this.dockingLayout.contentWidth || this.canvasWidth) > dockingViewportWidth, dockingHorizontalScrollbarHeight = !this._options.autoHeight && this.hasDockingHorizontalScroller() && hasDockingHorizontalOverflow ? this.getDockingScrollbarHeight() : 0;
        if (dockingHorizontalScrollbarHeight && (this.viewportH = Math.max(0, this.viewportH - dockingHorizontalScrollbarHeight)), this.paneTopH = this.viewportH + dockingHorizontalScrollbarHeight, this.paneTopH += this.topPanelH + this.headerRowH + this.footerRowH, this.viewportTopH = this.paneTopH - this.topPanelH - this.headerRowH - this.footerRowH - dockingHorizontalScrollbarHeight, this._options.autoHeight) {
          let fullHeight = this.paneTopH + this._headerRoot.offsetHeight;
          fullHeight += this.getVBoxDelta(this._container), this._options.showTopHeaderPanel && (fullHeight += this._options.topHeaderPanelHeight + this.getVBoxDelta(this._topHeaderPanelScroller)), Utils.height(this._container, fullHeight), this.autoHeightContainerSizeApplied = !0, this._contentRoot.style.position = "relative";
        } else this.autoHeightContainerSizeApplied && (this._container.style.height = "", this.autoHeightContainerSizeApplied = !1);
        let isStickyHeader = this.applyAutoHeightStickyHeader(), topHeightOffset = Utils.height(this._headerRoot);
        topHeightOffset ? topHeightOffset += this._options.showTopHeaderPanel ? this._options.topHeaderPanelHeight : 0 : topHeightOffset = (this._options.showHeaderRow ? this._options.headerRowHeight : 0) + (this._options.showPreHeaderPanel ? this._options.preHeaderPanelHeight : 0), Utils.setStyleSize(this._contentRoot, "top", isStickyHeader ? 0 : topHeightOffset), Utils.height(this._contentRoot, this.paneTopH), this._options.autoHeight || Utils.height(this._viewportNode, this.viewportTopH), this.updateDockingOverlayDimensions(), this.updateDockingHorizontalScrollerDimensions(), this.scrollLeft = (_c = (_b = this._viewportScrollContainerX) == null ? void 0 : _b.scrollLeft) != null ? _c : this.scrollLeft, dockingChanged = this.refreshDockingLayout(this.scrollLeft) || dockingChanged, Utils.height(this._viewportNode, this.viewportTopH), (!this.scrollbarDimensions || !this.scrollbarDimensions.width) && (this.scrollbarDimensions = this.measureScrollbar()), this._options.forceFitColumns && this.legacyAutosizeColumns(), dockingChanged && (this.updateColumnCaches(), this.applyColumnWidths(), this.invalidateAllRows()), this.scrollToX(this.scrollLeft), this.applyDockingToColumnChrome(), this.updateRowCount(), this.handleScroll(), this.lastRenderedScrollLeft = -1, this.render();
      }
    }
    /**
    * (re)Builds the row position index used in variable row height mode when needed, i.e. when it is
    * marked dirty (see invalidateRowHeights) or when the indexed row count no longer matches the
    * dataset length. Since the pinned rows height depends on individual row heights, it is refreshed
    * after every rebuild. Does nothing (and drops the index) when variable row height is disabled.
    *
    * @param {number} rowCount - The number of rows to index (including the Add-New row when enabled).
    */
    ensureRowPositionIndexer(rowCount) {
      if (!this._options.enableVariableRowHeight) {
        this.rowPositionIndexer = void 0;
        return;
      }
      if (this.rowPositionIndexer || (this.rowPositionIndexer = new RowPositionIndexer(), this.rowHeightsDirty = !0), this.rowHeightsDirty || this.rowPositionIndexer.count !== rowCount) {
        let provider = this._options.rowHeightProvider;
        this.rowPositionIndexer.rebuild(
          rowCount,
          this._options.rowHeight,
          (row) => provider == null ? void 0 : provider(this, row, this.getDataItem(row))
        ), this.rowHeightsDirty = !1;
      }
    }
    /**
    * Invalidate all row heights (variable row height mode) and fully re-render the grid.
    * Call this after the values driving `rowHeightProvider` (or, with the default provider, the
    * item metadata heights) have changed without a change in row count; the row position index
    * is then rebuilt with the new heights.
    */
    invalidateRowHeights() {
      this._options.enableVariableRowHeight && (this.rowHeightsDirty = !0, this.invalidate());
    }
    /** Update the dataset row count */
    updateRowCount() {
      var _a, _b;
      if (this.initialized && this._container) {
        let dataLength = this.getDataLength();
        this.updateAriaRowCount(), dataLength > 0 && dataLength !== this._prevDataLength && (this._rowSpanIsCached = !1), this._options.enableCellRowSpan && !this._rowSpanIsCached && this.remapAllColumnsRowSpan(), this._prevDataLength = dataLength;
        let dataLengthIncludingAddNew = this.getDataLengthIncludingAddNew(), numberOfRows = 0, oldH = Utils.height(this._canvasNode);
        numberOfRows = dataLengthIncludingAddNew + (this._options.leaveSpaceForNewRows ? this.numVisibleRows - 1 : 0), this.ensureRowPositionIndexer(dataLengthIncludingAddNew);
        let scrollableRowsHeight = this.getRowPosition(numberOfRows), tempViewportH = Utils.height(this._viewportScrollContainerY), oldViewportHasVScroll = this.viewportHasVScroll;
        this.viewportHasVScroll = this._options.alwaysShowVerticalScroll || !this._options.autoHeight && scrollableRowsHeight > tempViewportH, this.makeActiveCellNormal();
        let r1 = dataLength - 1;
        typeof this.rowsCache == "object" && Object.keys(this.rowsCache).forEach((row) => {
          let cachedRow = +row;
          cachedRow > r1 && this.removeRowFromCache(cachedRow);
        }), this._options.enableAsyncPostRenderCleanup && this.startPostProcessingCleanup(), this.activeCellNode && this.activeRow > r1 && this.resetActiveCell(), oldH = this.h, this._options.autoHeight ? this.h = scrollableRowsHeight : (this.th = Math.max(scrollableRowsHeight, tempViewportH - (((_a = this.scrollbarDimensions) == null ? void 0 : _a.height) || 0)), this.th < this.maxSupportedCssHeight ? (this.h = this.ph = this.th, this.n = 1, this.cj = 0) : (this.h = this.maxSupportedCssHeight, this.ph = this.h / 100, this.n = Math.floor(this.th / this.ph), this.cj = (this.th - this.h) / (this.n - 1))), this.h !== oldH && (Utils.height(this._canvasNode, this.h), this.scrollTop = this._viewportScrollContainerY.scrollTop, this.scrollHeight = this._viewportScrollContainerY.scrollHeight);
        let oldScrollTopInRange = this.scrollTop + this.offset <= this.th - tempViewportH;
        this.th === 0 || this.scrollTop === 0 ? this.page = this.offset = 0 : oldScrollTopInRange ? this.scrollTo(this.scrollTop + this.offset) : this.scrollTo(this.th - tempViewportH + (((_b = this.scrollbarDimensions) == null ? void 0 : _b.height) || 0)), this.h !== oldH && this._options.autoHeight && this.resizeCanvas(), this._options.forceFitColumns && oldViewportHasVScroll !== this.viewportHasVScroll && this.legacyAutosizeColumns(), this.refreshRowDockingLayout(this.scrollTop, !0), this.updateCanvasWidth(!1), oldViewportHasVScroll !== this.viewportHasVScroll && this.hasConfiguredColumnDocking() && (this.applyDockingToColumnChrome(), this.applyDockingDimensionsToRows());
      }
    }
    /** @alias `getVisibleRange` */
    getViewport(viewportTop, viewportLeft) {
      return this.getVisibleRange(viewportTop, viewportLeft);
    }
    /**
     * Returns an object with the top and bottom row indices that are visible in the viewport, as well
     * as the left and right pixel boundaries.
     * It uses the current (or provided) scroll positions and viewport dimensions.
     *
     * @param {number} [viewportTop] - The top scroll position.
     * @param {number} [viewportLeft] - The left scroll position.
     * @returns {{ top: number; bottom: number; leftPx: number; rightPx: number }} The visible range.
     */
    getVisibleRange(viewportTop, viewportLeft) {
      viewportTop != null || (viewportTop = this.scrollTop), viewportLeft != null || (viewportLeft = this.scrollLeft);
      let leftPx = this._options.rtl ? Math.abs(viewportLeft) : viewportLeft, rightPx = leftPx + Math.max(0, this.viewportW - this.dockingLayout.leftBaseWidth - this.dockingLayout.rightBaseWidth);
      return {
        top: this.getRowFromPosition(viewportTop),
        bottom: this.getRowFromPosition(viewportTop + this.viewportH) + 1,
        leftPx,
        rightPx
      };
    }
    /**
     * Computes the range of rows (and horizontal pixel boundaries) that should be rendered,
     * including an additional buffer (based on row height and a minimum buffer) determined by
     * the current vertical scroll direction.
     * This range is used to decide which rows and cells to render.
     *
     * @param {number} [viewportTop] - The top scroll position.
     * @param {number} [viewportLeft] - The left scroll position.
     * @returns {{ top: number; bottom: number; leftPx: number; rightPx: number }} The rendered range.
     */
    getRenderedRange(viewportTop, viewportLeft) {
      let range = this.getVisibleRange(viewportTop, viewportLeft), buffer = Math.round(this.viewportH / this.getRowHeight()), minBuffer = this._options.minRowBuffer;
      return this.vScrollDir === -1 ? (range.top -= buffer, range.bottom += minBuffer) : this.vScrollDir === 1 ? (range.top -= minBuffer, range.bottom += buffer) : (range.top -= minBuffer, range.bottom += minBuffer), range.top = Math.max(0, range.top), range.bottom = Math.min(this.getDataLengthIncludingAddNew() - 1, range.bottom), range.leftPx -= this.viewportW, range.rightPx += this.viewportW, range.leftPx = Math.max(0, range.leftPx), range.rightPx = Math.min(this.canvasWidth, range.rightPx), range;
    }
    /**
     * Returns the rows cache that are currently rendered in the DOM,
     * the cache includes certain properties like the row div element, cell rendered queue and the row colspan when defined.
     */
    getRowCache() {
      return this.rowsCache;
    }
    /**
     * Ensures that the row’s cache entry contains all cell DOM nodes by transferring nodes
     * from the cellRenderQueue into the cellNodesByColumnIdx array. This is used to guarantee
     * that each cell is indexed properly for later updates.
     *
     * @param {number} row - The row index to ensure cell nodes exist for.
     */
    ensureCellNodesInRowsCache(row) {
      var _a;
      let cacheEntry = this.rowsCache[row];
      if (cacheEntry != null && cacheEntry.cellRenderQueue.length && ((_a = cacheEntry.rowNode) != null && _a.length)) {
        let rowNode = cacheEntry.rowNode;
        this.getRowCellChildren(rowNode[0]).forEach((node) => cacheEntry.cellNodesByColumnIdx[this.getCellFromNode(node)] = node), cacheEntry.cellRenderQueue.length = 0;
      }
    }
    /**
     * For the specified row and a given horizontal visible range, iterates over the cached cell nodes and
     * removes those cells that fall completely outside the visible range (except for docked or always–rendered cells).
     * Cells are either removed immediately or queued for asynchronous cleanup if enabled.
     * @param {CellViewportRange} range - The visible cell viewport range.
     * @param {number} row - The row index to clean up.
     */
    cleanUpCells(range, row) {
      var _a, _b, _c, _d, _e, _f;
      let cacheEntry = this.rowsCache[row], cellsToRemove = [];
      Object.keys(cacheEntry.cellNodesByColumnIdx).forEach((cellNodeIdx) => {
        var _a2;
        if (!cacheEntry.cellNodesByColumnIdx.hasOwnProperty(cellNodeIdx))
          return;
        let i = +cellNodeIdx;
        if (this.getColumnDockingBand(i) !== "center" || Array.isArray(this.columns) && ((_a2 = this.columns[i]) != null && _a2.alwaysRenderColumn))
          return;
        let colspan = cacheEntry.cellColSpans[i];
        (this.columnPosLeft[i] > range.rightPx || this.getColumnRangeRight(Math.min(this.columns.length - 1, (i || 0) + colspan - 1), i) < range.leftPx) && (row === this.activeRow && Number(i) === this.activeCell || cellsToRemove.push(i));
      });
      let cellToRemove, cellNode;
      for (; Utils.isDefined(cellToRemove = cellsToRemove.pop()); )
        cellNode = cacheEntry.cellNodesByColumnIdx[cellToRemove], this._options.enableAsyncPostRenderCleanup && ((_a = this.postProcessedRows[row]) != null && _a[cellToRemove]) ? this.queuePostProcessedCellForCleanup(cellNode, cellToRemove, row) : (_b = cellNode.parentElement) == null || _b.removeChild(cellNode), (_d = (_c = cacheEntry.cellSpanFragments) == null ? void 0 : _c[cellToRemove]) == null || _d.forEach((fragment) => fragment.remove()), delete cacheEntry.cellColSpans[cellToRemove], delete cacheEntry.cellNodesByColumnIdx[cellToRemove], (_e = cacheEntry.cellSpanFragments) == null || delete _e[cellToRemove], (_f = cacheEntry.cellSpanSegments) == null || delete _f[cellToRemove], this.postProcessedRows[row] && delete this.postProcessedRows[row][cellToRemove];
    }
    /**
     * Iterates over each row in the provided rendered range. For each row, ensures cell nodes exist,
     * calls cleanUpCells to remove outdated cells, and then renders any missing cells (by calling appendCellHtml)
     * for columns that are now within the viewport. Finally, processes the row’s cellRenderQueue to attach rendered
     * cells to the correct docking regions, and reselects the active cell if needed.
     */
    cleanUpAndRenderCells(range) {
      var _a, _b, _c, _d, _e;
      let cacheEntry, divRow = document.createElement("div"), processedRows = [], cellsAdded, colspan, columnData, columnCount = this.columns.length, hasAlwaysRenderColumn = this.columns.some((column) => column == null ? void 0 : column.alwaysRenderColumn), firstColumnIndex = 0;
      !this.hasDockedColumns() && !hasAlwaysRenderColumn && (firstColumnIndex = this.getFirstColumnIndexAtOrAfter(range.leftPx));
      let rowsToProcess = [];
      for (let row = range.top, btm = range.bottom; row <= btm; row++)
        rowsToProcess.push(row);
      for (let entry of [...this.rowDockingLayout.top, ...this.rowDockingLayout.bottom])
        (entry.index < range.top || entry.index > range.bottom) && rowsToProcess.push(entry.index);
      let rowsToProcessSet = new Set(rowsToProcess);
      for (let row of Object.keys(this.rowsCache).map(Number))
        this.rowsCache[row].rowSpanHost && rowsToProcessSet.add(row);
      for (let row of rowsToProcessSet)
        if (cacheEntry = this.rowsCache[row], cacheEntry) {
          this.ensureCellNodesInRowsCache(row), (!this._options.enableCellRowSpan || this.getRowSpanIntersect(row) === null) && this.cleanUpCells(range, row), cellsAdded = 0;
          let metadata = this.getItemMetadaWhenExists(row), metadataCol = metadata == null ? void 0 : metadata.columns, d = this.getDataItem(row), isFullColspan = !1, startColumnIndex = metadataCol || metadata != null && metadata.isGroup ? 0 : firstColumnIndex;
          for (let i = startColumnIndex, ii = columnCount; i < ii; i++)
            if (this.columns[i] && (!this.columns[i].hidden || this.isGroupMetadataCell(metadata, this.columns[i], i))) {
              if (this.getColumnDockingBand(i) === "center" && this.columnPosLeft[i] > range.rightPx) {
                if (!this.hasDockedColumns())
                  break;
                continue;
              }
              if (Utils.isDefined(colspan = cacheEntry.cellColSpans[i])) {
                i += colspan > 1 ? colspan - 1 : 0;
                continue;
              }
              colspan = 1, columnData = null, metadataCol && (columnData = metadataCol[this.columns[i].id] || metadataCol[i], colspan = (_a = columnData == null ? void 0 : columnData.colspan) != null ? _a : 1, colspan === "*" && (colspan = ii - i, isFullColspan = !0));
              let ncolspan = colspan;
              if (!isFullColspan && this._options.spreadHiddenColspan && (ncolspan = this.increaseHiddenColspan(ncolspan, i)), this.getParentRowSpanByCell(row, i))
                continue;
              if (this.getColumnDockingBand(i) !== "center" || this.getColumnRangeRight(Math.min(ii - 1, i + ncolspan - 1), i) > range.leftPx) {
                let rowspan = this.getRowspan(row, i), isFullWidthGroup = this.usesDockingRowRegions() && this.isFullWidthGroupCell(metadata, columnData, i, ncolspan);
                (_b = cacheEntry.rowNode) == null || _b[0].classList.toggle("slick-row-full-width-group", isFullWidthGroup), this.appendCellHtml(divRow, row, i, ncolspan, rowspan, columnData, d, isFullWidthGroup, !0), cellsAdded++;
              }
              i += ncolspan > 1 ? ncolspan - 1 : 0;
            }
          cellsAdded && processedRows.push(row);
        }
      if (!divRow.children.length)
        return;
      let processedRow, node;
      for (; Utils.isDefined(processedRow = processedRows.pop()); ) {
        cacheEntry = this.rowsCache[processedRow];
        let columnIdx;
        for (; Utils.isDefined(columnIdx = cacheEntry.cellRenderQueue.pop()); )
          if (node = divRow.lastChild, node) {
            this.usesDockingRowRegions() ? this.getRowDockingRegion(cacheEntry.rowNode[0], columnIdx, cacheEntry.cellRegions).appendChild(node) : cacheEntry.rowNode[0].appendChild(node), cacheEntry.cellNodesByColumnIdx[columnIdx] = node;
            let fragments = (_c = cacheEntry.cellSpanFragments) == null ? void 0 : _c[columnIdx], segments = (_d = cacheEntry.cellSpanSegments) == null ? void 0 : _d[columnIdx];
            fragments == null || fragments.forEach((fragment, index) => {
              this.getRowDockingRegion(cacheEntry.rowNode[0], segments[index + 1].start, cacheEntry.cellRegions).appendChild(fragment);
            });
          }
        (_e = cacheEntry.rowNode) == null || _e.forEach((rowNode) => this.applyRowTopOffset(rowNode, processedRow));
      }
    }
    /**
     * Iterates over the row indices in the given rendered range and, for each row not yet in the cache,
     * creates a new cache entry and calls appendRowHtml to build the row’s cell content. Once built,
     * the row is appended to the single canvas, with row docking applied when configured.
     * If the active cell is rendered, it reselects it.
     *
     * @param {{ top: number; bottom: number; leftPx: number; rightPx: number; }} range - The range of rows to render.
     */
    renderRows(range) {
      var _a, _b;
      let divArray = [], rows = [], needToReselectCell = !1, dataLength = this.getDataLength(), mustRenderRows = /* @__PURE__ */ new Set(), renderingRows = /* @__PURE__ */ new Set();
      for (let i = range.top, ii = range.bottom; i <= ii; i++)
        if (!this.rowsCache[i]) {
          if (this.renderedRows++, rows.push(i), renderingRows.add(i), this.rowsCache[i] = this.createEmptyCachingRow(), this._options.enableCellRowSpan) {
            let parentRowSpan = this.getRowSpanIntersect(i);
            parentRowSpan !== null && renderingRows.add(parentRowSpan);
          }
          this.appendRowHtml(divArray, i, range, dataLength), mustRenderRows.add(i), this.activeCellNode && this.activeRow === i && (needToReselectCell = !0), this.counter_rows_rendered++;
        }
      let mandatorySpanRows = this.setDifference(renderingRows, mustRenderRows);
      if (mandatorySpanRows.size > 0 && mandatorySpanRows.forEach((r) => {
        this.rowsCache[r] || (rows.push(r), this.rowsCache[r] = this.createEmptyCachingRow(), this.appendRowHtml(divArray, r, range, dataLength));
      }), rows.length) {
        let x = document.createElement("div");
        divArray.forEach((elm) => x.appendChild(elm));
        for (let i = 0, ii = rows.length; i < ii; i++)
          if ((_a = this.rowsCache) != null && _a.hasOwnProperty(rows[i]) && x.firstChild) {
            let row = rows[i], rowNode = x.firstChild;
            this.rowsCache[row].rowNode = [rowNode];
            let dockingBand = (_b = this.dockingByRow.get(row)) == null ? void 0 : _b.band;
            (dockingBand && dockingBand !== "center" ? this.ensureDockingOverlay() : this._canvasNode).appendChild(rowNode);
          }
        needToReselectCell && (this.activeCellNode = this.getCellNode(this.activeRow, this.activeCell));
      }
    }
    /**
     * Iterates over each row in the rowsCache and updates the top position of the row’s DOM element
     * using transforms for ordinary rows and top positioning across RowSpan intersections.
     */
    updateRowPositions(dockedOnly = !1) {
      this.rowsCache && typeof this.rowsCache == "object" && Object.keys(this.rowsCache).forEach((row) => {
        let rowNumber = row ? parseInt(row, 10) : 0;
        dockedOnly && !this.dockingByRow.has(rowNumber) || this.rowsCache[rowNumber].rowNode.forEach((rowNode) => {
          this.applyRowTopOffset(rowNode, rowNumber);
        });
      });
    }
    /**
    * (re)Render the grid
    *
    * Main rendering method that first dequeues any pending scroll throttling, then obtains the visible and rendered ranges.
    * It removes rows no longer visible, calls cleanUpAndRenderCells and renderRows to render missing cells and new rows,
     * and, if pinned rows are present, renders their docking regions. It then sets post–processing boundaries, starts post–processing,
    * updates scroll positions, and triggers the onRendered event.
    */
    render() {
      if (this.initialized) {
        this.scrollThrottle.dequeue(), this.rowDockingStale && (this.rowDockingStale = !1, this.refreshRowDockingLayout(this.scrollTop, !0));
        let visible = this.getVisibleRange(), rendered = this.getRenderedRange();
        this.cleanupRows(rendered), this.lastRenderedScrollLeft !== this.scrollLeft && this.cleanUpAndRenderCells(rendered), this.renderRows(rendered);
        for (let row of [...this.rowDockingLayout.top, ...this.rowDockingLayout.bottom])
          this.renderRows({ top: row.index, bottom: row.index, leftPx: rendered.leftPx, rightPx: rendered.rightPx });
        this.postProcessFromRow = visible.top, this.postProcessToRow = Math.min(this.getDataLengthIncludingAddNew() - 1, visible.bottom), this.startPostProcessing(), this.lastRenderedScrollTop = this.scrollTop, this.lastRenderedScrollLeft = this.scrollLeft, this.triggerEvent(this.onRendered, { startRow: visible.top, endRow: visible.bottom, grid: this });
      }
    }
    /**
     * Binds a capture-phase document listener so active-cell positions continue to
     * update when the grid is moved beneath a different scrollable ancestor.
     */
    bindAncestorScrollEvents() {
      !this.initialized || !this._viewport || !this._container || this._bindingEventService.bind(
        document,
        "scroll",
        (event) => {
          let target = event.target;
          (this._viewport.includes(target) || target instanceof Node && target.contains(this._container)) && this.handleActiveCellPositionChange();
        },
        !0
      );
    }
    /**
     * Chooses the scroll containers for horizontal and vertical scrolling.
     * The shared viewport handles vertical scrolling, while an optional docking scroller handles horizontal scrolling.
     */
    setScroller() {
      var _a, _b;
      this._headerScrollContainer = this._headerScrollerL, this._headerRowScrollContainer = this._headerRowScrollerL, this._footerRowScrollContainer = this._footerRowScrollerL, this._viewportScrollContainerY = this._viewportNode, this._viewportScrollContainerX = (_a = this._dockingHorizontalScroller) != null ? _a : this._viewportNode, this._viewportNode.classList.toggle("slick-horizontal-scroller", this._viewportScrollContainerX === this._viewportNode), (_b = this._dockingHorizontalScroller) == null || _b.classList.toggle(
        "slick-horizontal-scroller",
        this._viewportScrollContainerX === this._dockingHorizontalScroller
      ), this._viewportScrollContainerY.classList.add("slick-vertical-scroller");
    }
    /**
     * Map a virtual page index to its render offset in scroll-container space.
     * First and last pages are pinned to container edges; interior pages are spread
     * evenly between them to avoid browser edge clamping/jank near boundaries.
     */
    getPageOffset(page) {
      if (this.n <= 1 || page <= 0)
        return 0;
      let lastOffset = Math.max(0, this.th - this.h);
      return page >= this.n - 1 ? lastOffset : this.n <= 3 || lastOffset <= 0 ? Math.round(page * (this.cj || 0)) : Math.round((page - 1) * lastOffset / (this.n - 3));
    }
    /**
     * Infer page index from large-scale scroll movement in container space.
     * This mirrors page pinning logic used by getPageOffset().
     */
    getPageFromLargeScrollDelta(scrollTop) {
      if (this.n <= 1 || this.ph <= 0 || this.h <= this.viewportH || scrollTop < this.ph)
        return 0;
      if (scrollTop >= this.h - this.ph)
        return this.n - 1;
      if (this.n <= 3 || this.h <= this.ph * 2)
        return Math.min(this.n - 1, Math.floor(scrollTop / this.ph));
      let scaleFactor = (this.th - this.ph * 2) / (this.h - this.ph * 2);
      return Math.min(this.n - 3, Math.floor((scrollTop - this.ph) * scaleFactor / this.ph)) + 1;
    }
    /**
     * Scroll to a Y position in the grid (clamped to valid bounds)
     *
     * Updates internal offsets, recalculates the visible range, cleans up rows outside the viewport,
     * updates row positions, and triggers the onViewportChanged event.
     *
     * @param {Number} y
     */
    scrollTo(y) {
      var _a, _b, _c;
      y = Math.max(y, 0), y = Math.min(
        y,
        (this.th || 0) - Utils.height(this._viewportScrollContainerY) + (this.viewportHasHScroll && !this.hasDockingHorizontalScroller() && ((_a = this.scrollbarDimensions) == null ? void 0 : _a.height) || 0)
      );
      let oldOffset = this.offset;
      this.page = this.ph ? Math.min((this.n || 0) - 1, Math.floor(y / this.ph)) : 0, this.offset = this.getPageOffset(this.page);
      let newScrollTop = y - this.offset;
      if (this.offset !== oldOffset) {
        let range = this.getVisibleRange(newScrollTop);
        this.cleanupRows(range);
      }
      this._viewportScrollContainerY && (this._viewportScrollContainerY.scrollTop = newScrollTop);
      let committedScrollTop = (_c = (_b = this._viewportScrollContainerY) == null ? void 0 : _b.scrollTop) != null ? _c : newScrollTop;
      this.prevScrollTop !== committedScrollTop && (this.vScrollDir = this.prevScrollTop + oldOffset < committedScrollTop + this.offset ? 1 : -1, this.scrollTop = this.prevScrollTop = committedScrollTop, (this.hasDockedColumns() || this.rowDockingLayout.bottom.length > 0) && (this._viewportNode.scrollTop = committedScrollTop), this.triggerEvent(this.onViewportChanged, {})), this.offset !== oldOffset && this.updateRowPositions();
    }
    /** Synchronizes header-row horizontal scrolling with the main grid viewport. */
    handleHeaderRowScroll(e) {
      this.handleElementScroll((e == null ? void 0 : e.currentTarget) || (e == null ? void 0 : e.target) || this._headerRowScrollContainer);
    }
    /** Synchronizes footer-row horizontal scrolling with the main grid viewport. */
    handleFooterRowScroll(e) {
      this.handleElementScroll((e == null ? void 0 : e.currentTarget) || (e == null ? void 0 : e.target) || this._footerRowScrollContainer);
    }
    /** Invokes handleElementScroll for the pre–header panel scroller to synchronize its
     * horizontal scroll position with the main viewport.
     */
    handlePreHeaderPanelScroll(e) {
      this.handleElementScroll((e == null ? void 0 : e.currentTarget) || (e == null ? void 0 : e.target) || this._preHeaderPanelScroller);
    }
    /**
     * Invokes handleElementScroll for the top–header panel scroller to synchronize its horizontal
     * scroll position with the main viewport.
     */
    handleTopHeaderPanelScroll(e) {
      this.handleElementScroll((e == null ? void 0 : e.currentTarget) || (e == null ? void 0 : e.target) || this._topHeaderPanelScroller);
    }
    /**
     * Given a DOM element, checks its scrollLeft value and, if it differs from the viewport scroll
     * container’s scrollLeft, updates the latter to match.
     *
     * @param {HTMLElement} element - The element whose scroll position needs to be synced.
     */
    handleElementScroll(element) {
      if (this.hasDockingHorizontalScroller()) {
        this.forwardDockingHorizontalScroll(element);
        return;
      }
      let scrollLeft = element.scrollLeft;
      scrollLeft !== this._viewportScrollContainerX.scrollLeft && (this._viewportScrollContainerX.scrollLeft = scrollLeft);
    }
    /**
     * Called when the grid’s main scroll container scrolls. Updates internal scroll properties (scrollHeight,
     * scrollTop, scrollLeft) from the container, then calls _handleScroll (with an argument
     * indicating whether the event came from a system event or a mousewheel).
     * Returns the result of _handleScroll.
     *
     * @param {Event} [e] - The scroll event.
     * @returns {boolean} The result of `_handleScroll`.
     */
    handleScroll(e) {
      let scrollSource = (e == null ? void 0 : e.target) instanceof HTMLElement ? e.target : null;
      this.hasDockingHorizontalScroller() && (this.forwardDockingHorizontalScroll(scrollSource), this.clearDockingNativeHorizontalScrollOffsets()), this.scrollHeight = this._viewportScrollContainerY.scrollHeight, this.scrollTop = this._viewportScrollContainerY.scrollTop, this.scrollLeft = this._viewportScrollContainerX.scrollLeft;
      let handled = this._handleScroll(e ? "scroll" : "system");
      return this.hasDockingHorizontalScroller() && !handled && this.scrollToX(this.scrollLeft), handled;
    }
    /**
     * Handles the detailed processing of a scroll event. It calculates maximum allowed scroll distances,
     * clamps the current scrollTop/scrollLeft to valid bounds, computes vertical and horizontal scroll distances,
     * and if significant horizontal scroll occurred, synchronizes various elements (header, panels, etc.)
     * to the new scrollLeft. For vertical scroll (if autoHeight is off), updates the virtual scrolling page,
     * offset, and may invalidate all rows. Finally, if scroll distances exceed thresholds, either calls render
     * immediately or enqueues rendering via a throttle; triggers onViewportChanged and onScroll events with
     * detailed parameters (including the cell at the top–left).
     *
     * Returns true if any scroll movement occurred, else false.
     *
     * @param {'mousewheel' | 'scroll' | 'system'} [eventType='system'] - The type of scroll event.
     * @returns {boolean} True if any scroll movement occurred, otherwise false.
     */
    _handleScroll(eventType = "system") {
      let maxScrollDistanceY = this._viewportScrollContainerY.scrollHeight - this._viewportScrollContainerY.clientHeight, maxScrollDistanceX = this._viewportScrollContainerX.scrollWidth - this._viewportScrollContainerX.clientWidth;
      maxScrollDistanceY = Math.max(0, maxScrollDistanceY), maxScrollDistanceX = Math.max(0, maxScrollDistanceX), this.scrollTop > maxScrollDistanceY && (this.scrollTop = maxScrollDistanceY, this.scrollHeight = maxScrollDistanceY), this.scrollLeft > maxScrollDistanceX && (this.scrollLeft = maxScrollDistanceX), this.scrollTop < 0 && (this.scrollTop = 0), this._options.rtl ? this.scrollLeft = Math.max(-maxScrollDistanceX, Math.min(0, this.scrollLeft)) : this.scrollLeft = Math.max(0, Math.min(maxScrollDistanceX, this.scrollLeft));
      let vScrollDist = Math.abs(this.scrollTop - this.prevScrollTop), hScrollDist = Math.abs(this.scrollLeft - this.prevScrollLeft);
      if (hScrollDist && (this.prevScrollLeft = this.scrollLeft, this.hasStickyColumns() && this.enqueueStickyColumnLayout(), this.scrollToX(this.scrollLeft)), vScrollDist && !this._options.autoHeight && (this.vScrollDir = this.prevScrollTop < this.scrollTop ? 1 : -1, this.prevScrollTop = this.scrollTop, eventType === "mousewheel" && (this._viewportScrollContainerY.scrollTop = this.scrollTop), this._viewportScrollContainerY.scrollTop = this.scrollTop, vScrollDist < this.viewportH ? this.scrollTo(this.scrollTop + this.offset) : (this.page = this.getPageFromLargeScrollDelta(this.scrollTop), this.offset = this.getPageOffset(this.page))), vScrollDist && this.refreshRowDockingLayout(this.scrollTop), hScrollDist || vScrollDist) {
        let dx = Math.abs(this.lastRenderedScrollLeft - this.scrollLeft), dy = Math.abs(this.lastRenderedScrollTop - this.scrollTop), horizontalRenderThreshold = this.viewportW * 0.8;
        if (dx > horizontalRenderThreshold || dy > 20) {
          if (this._isResizingColumn && hScrollDist && !vScrollDist)
            return this.lastRenderedScrollLeft = this.scrollLeft, this.triggerEvent(this.onViewportChanged, {}), !0;
          hScrollDist ? this.enqueueSingleViewportRender() : this._options.forceSyncScrolling || !this._options.scrollRenderThrottling || dy < this.viewportH && dx < this.viewportW ? this.render() : this.scrollThrottle.enqueue(), this.triggerEvent(this.onViewportChanged, {});
        }
      }
      return this.triggerEvent(this.onScroll, {
        triggeredBy: eventType,
        scrollHeight: this.scrollHeight,
        scrollLeft: this.scrollLeft,
        scrollTop: this.scrollTop
      }), !!(hScrollDist || vScrollDist);
    }
    /** Scroll to a specific cell and make it into the view
    *
    * First calls scrollRowIntoView for the row. If the cell is not docked,
    * calculates the cell’s colspan and then calls internalScrollColumnIntoView with the
    * cell’s left and right boundaries.
    */
    scrollCellIntoView(row, cell, doPaging) {
      this.scrollRowIntoView(row, doPaging);
      let docking = this.dockingByColumn.get(cell);
      if (!(docking && docking.band !== "center" && !docking.sticky) && (docking != null && docking.sticky || (docking == null ? void 0 : docking.band) === "center")) {
        let colspan = this.getColspan(row, cell), lastCell = cell + (colspan > 1 ? colspan - 1 : 0), { left, right } = this.getNaturalColumnRange(cell, lastCell);
        this.internalScrollColumnIntoView(left, right);
      }
    }
    /**
     * Checks if the given left/right pixel boundaries are outside the current
     * horizontal scroll position of the viewport container.
     * If so, adjusts scrollLeft appropriately and triggers a re–render.
     *
     * @param left
     * @param right
     */
    internalScrollColumnIntoView(left, right) {
      let usesDynamicDockingBounds = this.hasDockedColumns(), leftDockedWidth = usesDynamicDockingBounds ? this.dockingLayout.leftWidth : this.dockingLayout.leftBaseWidth, rightDockedWidth = usesDynamicDockingBounds ? this.dockingLayout.rightWidth : this.dockingLayout.rightBaseWidth, viewportWidth = this._viewportScrollContainerX.clientWidth, availableWidth = Math.max(0, viewportWidth - leftDockedWidth - rightDockedWidth), visibleStart = this.scrollLeft + leftDockedWidth, scrollRight = this.scrollLeft + leftDockedWidth + availableWidth;
      left < visibleStart ? (this._viewportScrollContainerX.scrollLeft = Math.max(0, left - leftDockedWidth), this.handleScroll(), this.render()) : right > scrollRight && (this._viewportScrollContainerX.scrollLeft = Math.max(0, Math.min(left, right - availableWidth - leftDockedWidth)), this.handleScroll(), this.render());
    }
    /**
     * Scroll to a specific column and show it into the viewport
     * @param {Number} cell - cell column number
     */
    scrollColumnIntoView(cell) {
      if (this.getColumnDockingBand(cell) === "center") {
        let { left, right } = this.getNaturalColumnRange(cell);
        this.internalScrollColumnIntoView(left, right);
      }
    }
    /**
     * Update paging information status from the View
     * @param {PagingInfo} pagingInfo
     */
    updatePagingStatusFromView(pagingInfo) {
      this.pagingActive = pagingInfo.pageSize !== 0, this.pagingIsLastPage = pagingInfo.pageNum === pagingInfo.totalPages - 1, this.initialized && this.updateAriaRowCount();
    }
    /**
     * from a row number, return any column indexes that intersected with the grid row including the cell
     * @param {Number} row - grid row index
     */
    getRowSpanColumnIntersects(row) {
      return this.getRowSpanIntersection(row, "columns");
    }
    /**
    * from a row number, verify if the rowspan is intersecting and return it when found,
    * otherwise return `null` when nothing is found or when the rowspan feature is disabled.
    * @param {Number} row - grid row index
    */
    getRowSpanIntersect(row) {
      return this.getRowSpanIntersection(row);
    }
    /**
     * Determines the intersection of a given row with row span metadata.
     * Depending on the `outputType` parameter, it returns either the intersecting columns
     * or the start row of the span.
     *
     * @template R - The return type, either an array of column indices or a single row index.
     * @param {number} row - The row index to check for intersections.
     * @param {'columns' | 'start'} [outputType] - Determines the output type:
     *   - `'columns'`: Returns an array of column indices that intersect with the row span.
     *   - `'start'`: Returns the starting row index of the intersecting row span.
     * @returns {R} The intersection result based on the specified output type.
     */
    getRowSpanIntersection(row, outputType) {
      let columnIntersects = [], rowStartIntersect = null;
      for (let col = 0, cln = this.columns.length; col < cln; col++) {
        let rmeta = this._colsWithRowSpanCache[col];
        if (rmeta)
          for (let range of Array.from(rmeta)) {
            let [start, end] = range.split(":").map(Number);
            if (row >= start && row <= end)
              if (outputType === "columns")
                columnIntersects.push(col);
              else {
                rowStartIntersect = start;
                break;
              }
          }
      }
      return outputType === "columns" ? columnIntersects : rowStartIntersect;
    }
    /**
     * Returns the parent rowspan details when child cell are spanned from a rowspan or `null` when it's not spanned.
     * By default it will exclude the parent cell that holds the rowspan, and return `null`, that initiated the rowspan unless the 3rd argument is disabled.
     * The exclusion is helpful to find out when we're dealing with a child cell of a rowspan
     * @param {Number} row - grid row index
     * @param {Number} cell - grid cell/column index
     * @param {Boolean} [excludeParentRow] - should we exclude the parent who initiated the rowspan in the search (defaults to true)?
     */
    getParentRowSpanByCell(row, cell, excludeParentRow = !0) {
      let rowspanRange = this._colsWithRowSpanCache[cell];
      if (!(rowspanRange != null && rowspanRange.size))
        return null;
      let spanDetail = null;
      for (let range of rowspanRange) {
        let [start, end] = range.split(":").map(Number);
        if ((excludeParentRow ? row > start : row >= start) && row <= end) {
          spanDetail = { start, end, range };
          break;
        }
      }
      return spanDetail;
    }
    /**
     * Remap all the rowspan metadata by looping through all dataset rows and keep a cache of rowspan by column indexes
     * For example:
     *  1- if 2nd row of the 1st column has a metadata.rowspan of 3 then the cache will be: `{ 0: '1:4' }`
     *  2- if 2nd row if the 1st column has a metadata.rowspan of 3 AND a colspan of 2 then the cache will be: `{ 0: '1:4', 1: '1:4' }`
     */
    remapAllColumnsRowSpan() {
      let ln = this.getDataLength();
      if (ln > 0) {
        this._colsWithRowSpanCache = {};
        for (let row = 0; row < ln; row++)
          this.remapRowSpanMetadataByRow(row);
        this._rowSpanIsCached = !0;
      }
    }
    /**
     * Remaps row span metadata for a given row by iterating through its column metadata.
     * Calls `remapRowSpanMetadata` for each column to update row span information.
     *
     * @param {number} row - The row index for which to remap row span metadata.
     */
    remapRowSpanMetadataByRow(row) {
      let colMeta = this.getItemMetadaWhenExists(row);
      colMeta != null && colMeta.columns && Object.keys(colMeta.columns).forEach((col) => {
        let colIdx = +col;
        if (this.columns[colIdx] && !this.columns[colIdx].hidden) {
          let columnMeta = colMeta.columns[colIdx], colspan = +((columnMeta == null ? void 0 : columnMeta.colspan) || 1), rowspan = +((columnMeta == null ? void 0 : columnMeta.rowspan) || 1);
          this.remapRowSpanMetadata(row, colIdx, colspan, rowspan);
        }
      });
    }
    /**
     * Updates the row span metadata for a given row and cell.
     * If a cell spans multiple rows, it records the span in `_colsWithRowSpanCache`.
     *
     * @param {number} row - The row index.
     * @param {number} cell - The column index.
     * @param {number} colspan - The number of columns the cell spans.
     * @param {number} rowspan - The number of rows the cell spans.
     */
    remapRowSpanMetadata(row, cell, colspan, rowspan) {
      var _a, _b, _c, _d, _e;
      if (rowspan > 1) {
        let rspan = `${row}:${row + rowspan - 1}`;
        if ((_b = (_a = this._colsWithRowSpanCache)[cell]) != null || (_a[cell] = /* @__PURE__ */ new Set()), this._colsWithRowSpanCache[cell].add(rspan), colspan > 1)
          for (let i = 1; i < colspan; i++)
            (_e = (_c = this._colsWithRowSpanCache)[_d = cell + i]) != null || (_c[_d] = /* @__PURE__ */ new Set()), this._colsWithRowSpanCache[cell + i].add(rspan);
      }
    }
    /** Finds the first column whose cached right edge is at or beyond the supplied pixel. */
    getFirstColumnIndexAtOrAfter(leftPx) {
      let low = 0, high = this.columnPosRight.length;
      for (; low < high; ) {
        let mid = low + Math.floor((high - low) / 2);
        this.columnPosRight[mid] <= leftPx ? low = mid + 1 : high = mid;
      }
      return low;
    }
    /**
     * Creates an empty row caching object to store metadata about rendered row elements.
     * Used to optimize cell rendering and access within the grid.
     */
    createEmptyCachingRow() {
      return {
        rowNode: null,
        // ColSpans of rendered cells (by column idx).
        // Can also be used for checking whether a cell has been rendered.
        cellColSpans: [],
        // Cell nodes (by column idx).  Lazy-populated by ensureCellNodesInRowsCache().
        cellNodesByColumnIdx: [],
        // Column indices of cell nodes that have been rendered, but not yet indexed in
        // cellNodesByColumnIdx.  These are in the same order as cell nodes added at the
        // end of the row.
        cellRenderQueue: [],
        // Continuation fragments for colspans crossing docking bands, keyed by host cell.
        cellSpanFragments: {},
        cellSpanSegments: {}
      };
    }
    /**
     * Scroll to a specific row and make it into the view
     * @param {Number} row - grid row number
     * @param {Boolean} doPaging - scroll when pagination is enabled
     */
    scrollRowIntoView(row, doPaging) {
      var _a;
      let dockingBand = (_a = this.dockingByRow.get(row)) == null ? void 0 : _a.band;
      if (!this.isPinnedRowIdx(row) && (dockingBand === void 0 || dockingBand === "center")) {
        let viewportScrollH = Math.max(
          0,
          this._viewportScrollContainerY.clientHeight - this.rowDockingLayout.topHeight - this.rowDockingLayout.bottomHeight
        ), rowAtTop = this.getRenderedRowTop(row) + this.offset - this.rowDockingLayout.topHeight, rowBottomPosition = rowAtTop + this.getRowHeight(row), rowAtBottom = rowBottomPosition - viewportScrollH;
        rowBottomPosition > this.scrollTop + viewportScrollH + this.offset ? (this.scrollTo(doPaging ? rowAtTop : rowAtBottom), this.render()) : rowAtTop < this.scrollTop + this.offset && (this.scrollTo(doPaging ? rowAtBottom : rowAtTop), this.render());
      }
    }
    /**
     * Scroll to the top row and make it into the view
     * @param {Number} row - grid row number
     */
    scrollRowToTop(row) {
      let rowAtTop = this.getRowPosition(row) - this.getTopPinnedRowsHeight();
      this.scrollTo(rowAtTop), this.render();
    }
    /**
     * Scrolls the grid by a full page in the specified direction.
     * Adjusts the scroll position and re-renders the grid accordingly.
     * If cell navigation is enabled, it also updates the active cell position.
     *
     *  * @param {number} dir - The direction to scroll:
     *   - `1` for scrolling down
     *   - `-1` for scrolling up
     *    Acts as a multiplier on numVisibleRows
     */
    scrollPage(dir) {
      let deltaRows = dir * this.numVisibleRows, bottomOfTopmostFullyVisibleRow = this.scrollTop + this.getRowHeight() - 1;
      if (this.scrollTo(this.getRowPosition(this.getRowFromPosition(bottomOfTopmostFullyVisibleRow) + deltaRows)), this.render(), this._options.enableCellNavigation && Utils.isDefined(this.activeRow)) {
        let row = this.activeRow + deltaRows, dataLengthIncludingAddNew = this.getDataLengthIncludingAddNew();
        row >= dataLengthIncludingAddNew && (row = dataLengthIncludingAddNew - 1), row < 0 && (row = 0);
        let pos = dir === 1 ? this.gotoDown(row - 1 || 0, this.activeCell, this.activePosY, this.activePosX) : this.gotoUp(row + 1, this.activeCell, this.activePosY, this.activePosX);
        this.navigateToPos(pos);
      }
    }
    /** Navigate (scroll) by a page down */
    navigatePageDown() {
      this.unsetActiveCell(), this.scrollPage(1);
    }
    /** Navigate (scroll) by a page up */
    navigatePageUp() {
      this.unsetActiveCell(), this.scrollPage(-1);
    }
    /** Navigate to the top of the grid */
    navigateTop() {
      this.unsetActiveCell(), this.navigateToRow(0);
    }
    /** Navigate to the bottom of the grid */
    navigateBottom() {
      var _a, _b;
      let row = this.getDataLength() - 1, tmpRow = (_b = (_a = this.getParentRowSpanByCell(row, this.activeCell)) == null ? void 0 : _a.start) != null ? _b : row;
      do
        if (this._options.enableCellRowSpan && this.setActiveRow(tmpRow), this.navigateToRow(tmpRow) && this.activeCell === this.activePosX || !Utils.isDefined(this.activeCell))
          break;
      while (--tmpRow > 0);
    }
    /**
     * Navigates to a specified row, ensuring it is visible and selecting an active cell if applicable.
     * Adjusts the scroll position and updates the active cell based on cell navigation rules.
     *
     * @param {number} row - The row index to navigate to.
     * @returns {boolean} Whether the navigation was successful.
     */
    navigateToRow(row) {
      let num_rows = this.getDataLength();
      if (!num_rows)
        return !1;
      row < 0 ? row = 0 : row >= num_rows && (row = num_rows - 1), this.scrollCellIntoView(row, 0, !0);
      let isValidMove = !Utils.isDefined(this.activeCell) || !Utils.isDefined(this.activeRow);
      if (this._options.enableCellNavigation && Utils.isDefined(this.activeRow)) {
        let cell = 0, prevCell = null, prevActivePosX = this.activePosX;
        for (; cell <= this.activePosX; )
          this.canCellBeActive(row, cell) && (prevCell = cell, (!Utils.isDefined(this.activeCell) || cell === this.activeCell) && (isValidMove = !0)), cell += this.getColspan(row, cell);
        prevCell !== null ? (this.setActiveCellInternal(this.getCellNode(row, prevCell)), this.activePosX = prevActivePosX) : this.resetActiveCell();
      }
      return isValidMove;
    }
    /**
     * Retrieves the colspan for a specified cell in a row, determining how many columns it spans.
     * Uses column metadata to derive the correct colspan value.
     *
     * @param {number} row - The row index.
     * @param {number} cell - The column index.
     * @returns {number} The number of columns the cell spans.
     */
    getColspan(row, cell) {
      var _a;
      let metadata = this.getItemMetadaWhenExists(row);
      if (!metadata || !metadata.columns || (_a = this.columns[cell]) != null && _a.hidden)
        return 1;
      cell >= this.columns.length && (cell = this.columns.length - 1);
      let isFullColspan = !1, columnData = metadata.columns[this.columns[cell].id] || metadata.columns[cell], colspan = columnData == null ? void 0 : columnData.colspan;
      return colspan === "*" ? (isFullColspan = !0, colspan = this.columns.length - cell) : colspan = colspan || 1, !isFullColspan && this._options.spreadHiddenColspan ? this.increaseHiddenColspan(colspan, cell) : colspan;
    }
    /**
     * Increments an internal group id and, for each column in the provided postProcessedRow object,
     * queues a cleanup action (action type 'C') for that cell. It also queues a cleanup action for the
     * entire row (action type 'R') and removes all row nodes from the DOM.
     *
     * @param {RowCaching} cacheEntry - The cache entry for the row.
     * @param {any} postProcessedRow - The object containing post-processed row data.
     * @param {number} rowIdx - The index of the row being processed.
     */
    queuePostProcessedRowForCleanup(cacheEntry, postProcessedRow, rowIdx) {
      var _a;
      this.postProcessgroupId++, typeof postProcessedRow == "object" && Object.keys(postProcessedRow).forEach((columnIdx) => {
        postProcessedRow.hasOwnProperty(columnIdx) && this.postProcessedCleanupQueue.push({
          actionType: "C",
          groupId: this.postProcessgroupId,
          node: cacheEntry.cellNodesByColumnIdx[+columnIdx],
          columnIdx: +columnIdx,
          rowIdx
        });
      }), cacheEntry.rowNode || (cacheEntry.rowNode = []), this.postProcessedCleanupQueue.push({
        actionType: "R",
        groupId: this.postProcessgroupId,
        node: cacheEntry.rowNode
      }), (_a = cacheEntry.rowNode) == null || _a.forEach((node) => node.remove());
    }
    /* v8 ignore next */
    /**
     * Queues a cleanup action (action type 'C') for the provided cell DOM element and
     * immediately removes the cell element from the DOM.
     *
     * @param {HTMLElement} cellnode - The DOM element representing the cell.
     * @param {number} columnIdx - The column index of the cell.
     * @param {number} rowIdx - The row index of the cell.
     */
    queuePostProcessedCellForCleanup(cellnode, columnIdx, rowIdx) {
      this.postProcessedCleanupQueue.push({
        actionType: "C",
        groupId: this.postProcessgroupId,
        node: cellnode,
        columnIdx,
        rowIdx
      }), cellnode.remove();
    }
    /** Apply a Formatter Result to a Cell DOM Node
    *
    * If the formatter result is not an object, it is applied directly as HTML/text;
    * otherwise, it extracts the content (from a property such as “html” or “text”) and applies it.
    * Additionally, it conditionally removes or adds CSS classes and sets a tooltip on the cell.
    */
    applyFormatResultToCellNode(formatterResult, cellNode, suppressRemove) {
      if (formatterResult == null && (formatterResult = ""), isPrimitiveOrHTML(formatterResult)) {
        this.applyHtmlCode(cellNode, formatterResult);
        return;
      }
      let formatterVal = formatterResult.html || formatterResult.text;
      this.applyHtmlCode(cellNode, formatterVal), formatterResult.removeClasses && !suppressRemove && cellNode.classList.remove(...Utils.classNameToList(formatterResult.removeClasses)), formatterResult.addClasses && cellNode.classList.add(...Utils.classNameToList(formatterResult.addClasses)), formatterResult.toolTip && cellNode.setAttribute("title", formatterResult.toolTip);
    }
    /**
     * If asynchronous post–rendering is enabled, clears any existing post–render timer and sets a new timeout
     * to call asyncPostProcessRows after the configured delay.
     *
     * @returns {void}
     */
    startPostProcessing() {
      this._options.enableAsyncPostRender && (clearTimeout(this.h_postrender), this.h_postrender = setTimeout(this.asyncPostProcessRows.bind(this), this._options.asyncPostRenderDelay));
    }
    /**
     * If asynchronous post–render cleanup is enabled, clears any existing cleanup timer and
     * sets a new timeout to call asyncPostProcessCleanupRows after the configured delay.
     *
     * @returns {void}
     */
    startPostProcessingCleanup() {
      this._options.enableAsyncPostRenderCleanup && (clearTimeout(this.h_postrenderCleanup), this.h_postrenderCleanup = setTimeout(this.asyncPostProcessCleanupRows.bind(this), this._options.asyncPostRenderCleanupDelay));
    }
    /**
     * For the specified row, if post–processed results exist, sets each column’s status to “C” (indicating cleanup is needed),
     * adjusts the postProcessFromRow and postProcessToRow boundaries, and starts the post–processing timer.
     *
     * @param {number} row - The index of the row to invalidate.
     */
    invalidatePostProcessingResults(row) {
      typeof this.postProcessedRows[row] == "object" && Object.keys(this.postProcessedRows[row]).forEach((columnIdx) => {
        this.postProcessedRows[row].hasOwnProperty(columnIdx) && (this.postProcessedRows[row][columnIdx] = "C");
      }), this.postProcessFromRow = Math.min(this.postProcessFromRow, row), this.postProcessToRow = Math.max(this.postProcessToRow, row), this.startPostProcessing();
    }
    /**
     * Iterates over the range of rows defined by postProcessFromRow and postProcessToRow
     * (direction determined by vScrollDir). For each row found in the cache,
     * it ensures cell nodes exist, then for each cell that has an async post–render function
     * and is not yet rendered (status not “R”), it calls the asyncPostRender callback
     * (passing a flag if cleanup is needed). Finally, it schedules another asynchronous
     * processing cycle using a timeout with the configured delay.
     *
     * @returns {void}
     */
    asyncPostProcessRows() {
      let dataLength = this.getDataLength();
      for (; this.postProcessFromRow <= this.postProcessToRow; ) {
        let row = this.vScrollDir >= 0 ? this.postProcessFromRow++ : this.postProcessToRow--, cacheEntry = this.rowsCache[row];
        if (!(!cacheEntry || row >= dataLength)) {
          this.postProcessedRows[row] || (this.postProcessedRows[row] = {}), this.ensureCellNodesInRowsCache(row), Object.keys(cacheEntry.cellNodesByColumnIdx).forEach((colIdx) => {
            if (cacheEntry.cellNodesByColumnIdx.hasOwnProperty(colIdx)) {
              let columnIdx = +colIdx, m = this.columns[columnIdx], processedStatus = this.postProcessedRows[row][columnIdx];
              if (m.asyncPostRender && processedStatus !== "R") {
                let node = cacheEntry.cellNodesByColumnIdx[columnIdx];
                node && m.asyncPostRender(node, row, this.getDataItem(row), m, processedStatus === "C"), this.postProcessedRows[row][columnIdx] = "R";
              }
            }
          }), this.h_postrender = setTimeout(this.asyncPostProcessRows.bind(this), this._options.asyncPostRenderDelay);
          return;
        }
      }
    }
    /**
     * Checks if there are cleanup queue entries; if so, it retrieves the group id from the first entry and processes
     * (removes) all entries in the queue with that group id. For each entry, if the action type is “R”,
     * it removes all nodes in the array; if “C”, it calls the asyncPostRenderCleanup callback on the
     * corresponding column. It then schedules another cleanup cycle using the configured delay.
     */
    asyncPostProcessCleanupRows() {
      if (this.postProcessedCleanupQueue.length > 0) {
        let groupId = this.postProcessedCleanupQueue[0].groupId;
        for (; this.postProcessedCleanupQueue.length > 0 && this.postProcessedCleanupQueue[0].groupId === groupId; ) {
          let entry = this.postProcessedCleanupQueue.shift();
          if ((entry == null ? void 0 : entry.actionType) === "R" && entry.node.forEach((node) => {
            node.remove();
          }), (entry == null ? void 0 : entry.actionType) === "C") {
            let column = this.columns[entry.columnIdx];
            column.asyncPostRenderCleanup && entry.node && column.asyncPostRenderCleanup(entry.node, entry.rowIdx, column);
          }
        }
        this.h_postrenderCleanup = setTimeout(this.asyncPostProcessCleanupRows.bind(this), this._options.asyncPostRenderCleanupDelay);
      }
    }
    /**
     * Iterates over every row in the rows cache. For each row, if there is a removed hash (previous CSS classes)
     * and/or an added hash (new CSS classes), then for each column key it retrieves the cell node and removes any
     * CSS class from the removed hash (if not re–added) and adds CSS classes from the added hash.
     * This synchronises the cell CSS overlays with the provided hash changes.
     *
     * @param {CssStyleHash | null} [addedHash] - A hash of CSS styles to be added.
     * @param {CssStyleHash | null} [removedHash] - A hash of CSS styles to be removed.
     */
    updateCellCssStylesOnRenderedRows(addedHash, removedHash) {
      let node, addedRowHash, removedRowHash;
      typeof this.rowsCache == "object" && Object.keys(this.rowsCache).forEach((row) => {
        this.rowsCache && (removedRowHash = removedHash == null ? void 0 : removedHash[row], addedRowHash = addedHash == null ? void 0 : addedHash[row], removedRowHash && Object.keys(removedRowHash).forEach((columnId) => {
          var _a, _b, _c;
          if (!addedRowHash || removedRowHash[columnId] !== addedRowHash[columnId]) {
            let cell = this.getColumnIndex(columnId);
            if (node = this.getCellNode(+row, cell), node) {
              let classes = Utils.classNameToList(removedRowHash[columnId]);
              node.classList.remove(...classes), (_c = (_b = (_a = this.rowsCache[+row]) == null ? void 0 : _a.cellSpanFragments) == null ? void 0 : _b[cell]) == null || _c.forEach((fragment) => fragment.classList.remove(...classes));
            }
          }
        }), addedRowHash && Object.keys(addedRowHash).forEach((columnId) => {
          var _a, _b, _c;
          if (!removedRowHash || removedRowHash[columnId] !== addedRowHash[columnId]) {
            let cell = this.getColumnIndex(columnId);
            if (node = this.getCellNode(+row, cell), node) {
              let classes = Utils.classNameToList(addedRowHash[columnId]);
              node.classList.add(...classes), (_c = (_b = (_a = this.rowsCache[+row]) == null ? void 0 : _a.cellSpanFragments) == null ? void 0 : _b[cell]) == null || _c.forEach((fragment) => fragment.classList.add(...classes));
            }
          }
        }));
      });
    }
    /** Merges the keyed CSS overlays once on update, rather than for every rendered cell. */
    updateCellCssClassesByCell() {
      this.cellCssClassesByCell = /* @__PURE__ */ Object.create(null), Object.values(this.cellCssClasses).forEach((hash) => {
        Object.entries(hash).forEach(([row, cellClasses]) => {
          var _a, _b;
          let mergedRowClasses = (_b = (_a = this.cellCssClassesByCell)[row]) != null ? _b : _a[row] = /* @__PURE__ */ Object.create(null);
          Object.entries(cellClasses).forEach(([columnId, cssClasses]) => {
            cssClasses && (mergedRowClasses[columnId] = mergedRowClasses[columnId] ? `${mergedRowClasses[columnId]} ${cssClasses}` : cssClasses);
          });
        });
      });
    }
    /**
     * Adds an "overlay" of CSS classes to cell DOM elements. SlickGrid can have many such overlays associated with different keys and they are frequently used by plugins. For example, SlickGrid uses this method internally to decorate selected cells with selectedCellCssClass (see options).
     * @param {String} key A unique key you can use in calls to setCellCssStyles and removeCellCssStyles. If a hash with that key has already been set, an exception will be thrown.
     * @param {CssStyleHash} hash A hash of additional cell CSS classes keyed by row number and then by column id. Multiple CSS classes can be specified and separated by space.
     * @example
     * `{
     * 	 0: { number_column: SlickEvent; title_column: SlickEvent;	},
     * 	 4: { percent_column: SlickEvent; }
     * }`
     */
    addCellCssStyles(key, hash) {
      if (this.cellCssClasses[key])
        throw new Error(`SlickGrid addCellCssStyles: cell CSS hash with key "${key}" already exists.`);
      this.cellCssClasses[key] = hash, this.updateCellCssClassesByCell(), this.updateCellCssStylesOnRenderedRows(hash, null), this.triggerEvent(this.onCellCssStylesChanged, { key, hash, grid: this });
    }
    /**
     * Removes an "overlay" of CSS classes from cell DOM elements. See setCellCssStyles for more.
     * @param {String} key A string key.
     */
    removeCellCssStyles(key) {
      this.cellCssClasses[key] && (this.updateCellCssStylesOnRenderedRows(null, this.cellCssClasses[key]), delete this.cellCssClasses[key], this.updateCellCssClassesByCell(), this.triggerEvent(this.onCellCssStylesChanged, { key, hash: null, grid: this }));
    }
    /**
     * Sets CSS classes to specific grid cells by calling removeCellCssStyles(key) followed by addCellCssStyles(key, hash). key is name for this set of styles so you can reference it later - to modify it or remove it, for example. hash is a per-row-index, per-column-name nested hash of CSS classes to apply.
     * Suppose you have a grid with columns:
     * ["login", "name", "birthday", "age", "likes_icecream", "favorite_cake"]
     * ...and you'd like to highlight the "birthday" and "age" columns for people whose birthday is today, in this case, rows at index 0 and 9. (The first and tenth row in the grid).
     * @param {String} key A string key. Will overwrite any data already associated with this key.
     * @param {Object} hash A hash of additional cell CSS classes keyed by row number and then by column id. Multiple CSS classes can be specified and separated by space.
     */
    setCellCssStyles(key, hash) {
      let prevHash = this.cellCssClasses[key];
      this.cellCssClasses[key] = hash, this.updateCellCssClassesByCell(), this.updateCellCssStylesOnRenderedRows(hash, prevHash), this.triggerEvent(this.onCellCssStylesChanged, { key, hash, grid: this });
    }
    /**
     * Accepts a key name, returns the group of CSS styles defined under that name. See setCellCssStyles for more info.
     * @param {String} key A string.
     */
    getCellCssStyles(key) {
      return this.cellCssClasses[key];
    }
    /** Returns whether a cell is included in the current selectable ranges, however the selection is styled. */
    isCellSelected(row, cell) {
      return this.selectedRanges.some((range) => range.contains(row, cell)) && this.canCellBeSelected(row, cell);
    }
    /**
     * Mirrors the selection onto `aria-selected` for every rendered cell. `selectedCells` lists, for each cached row,
     * the ids of its selected columns (the hash built by a selection change). A row that was rendered after the previous
     * selection change is not part of the CSS class diff: its cell nodes are indexed here first, and a cell that leaves
     * the selection also loses the selected class it was rendered with.
     */
    updateAriaSelectedCells(selectedCells, selectedCellCssClass) {
      let selectedClasses = Utils.classNameToList(selectedCellCssClass);
      Object.keys(this.rowsCache).forEach((rowKey) => {
        let row = Number(rowKey);
        this.ensureCellNodesInRowsCache(row);
        let cacheEntry = this.rowsCache[row], selectedColumns = selectedCells[row];
        Object.keys(cacheEntry.cellNodesByColumnIdx).forEach((cellKey) => {
          var _a, _b, _c;
          let cell = Number(cellKey), node = cacheEntry.cellNodesByColumnIdx[cell], columnId = (_a = this.columns[cell]) == null ? void 0 : _a.id, isSelected = !!selectedColumns && columnId !== void 0 && columnId in selectedColumns;
          isSelected !== node.hasAttribute("aria-selected") && (isSelected ? node.setAttribute("aria-selected", "true") : (node.removeAttribute("aria-selected"), node.classList.remove(...selectedClasses), (_c = (_b = cacheEntry.cellSpanFragments) == null ? void 0 : _b[cell]) == null || _c.forEach((fragment) => fragment.classList.remove(...selectedClasses))));
        });
      });
    }
    /**
     * Flashes the cell twice by toggling the CSS class 4 times.
     * @param {Number} row A row index.
     * @param {Number} cell A column index.
     * @param {Number} [speed] (optional) - The milliseconds delay between the toggling calls. Defaults to 250 ms.
     */
    flashCell(row, cell, speed = 250) {
      let toggleCellClass = (cellNode, times) => {
        times > 0 && (clearTimeout(this._flashCellTimer), this._flashCellTimer = setTimeout(() => {
          cellNode.classList.toggle(this._options.cellFlashingCssClass || "", times % 2 === 0), toggleCellClass(cellNode, times - 1);
        }, speed));
      };
      if (this.rowsCache[row]) {
        let cellNode = this.getCellNode(row, cell);
        cellNode && toggleCellClass(cellNode, 5);
      }
    }
    /**
     * Highlight a row for a certain duration (ms) of time.
     * @param {Number} row - grid row number
     * @param {Number} [duration] - duration (ms), defaults to 400ms
     */
    highlightRow(row, duration) {
      let rowCache = this.rowsCache[row];
      duration || (duration = this._options.rowHighlightDuration), Array.isArray(rowCache == null ? void 0 : rowCache.rowNode) && this._options.rowHighlightCssClass && (rowCache.rowNode.forEach((node) => node.classList.add(...Utils.classNameToList(this._options.rowHighlightCssClass))), clearTimeout(this._highlightRowTimer), this._highlightRowTimer = setTimeout(() => {
        var _a;
        (_a = rowCache.rowNode) == null || _a.forEach((node) => node.classList.remove(...Utils.classNameToList(this._options.rowHighlightCssClass)));
      }, duration));
    }
    /**
     * Dynamically creates temporary DOM elements to measure the difference between offsetWidth/Height
     * and clientWidth/Height, thereby computing the scrollbar width and height. After measuring, it
     * removes the temporary elements and returns the dimensions.
     *
     * @returns {{ width: number; height: number }} The computed scrollbar dimensions.
     */
    measureScrollbar() {
      let className = "";
      this._viewport.forEach((v) => className += v.className);
      let outerdiv = Utils.createDomElement(
        "div",
        {
          className,
          style: { position: "absolute", top: "-10000px", left: "-10000px", overflow: "auto", width: "100px", height: "100px" }
        },
        document.body
      ), innerdiv = Utils.createDomElement("div", { style: { width: "200px", height: "200px", overflow: "auto" } }, outerdiv), dim = {
        width: outerdiv.offsetWidth - outerdiv.clientWidth,
        height: outerdiv.offsetHeight - outerdiv.clientHeight
      };
      return innerdiv.remove(), outerdiv.remove(), dim;
    }
    /**
     * Dynamically doubles a test height on a temporary element until the element no longer accepts the height,
     * a child positioned at the bottom of the element no longer lands where it was asked,
     * or a browser-specific maximum is exceeded. Returns the highest supported CSS height in pixels.
     *
     * @returns {number} The highest supported CSS height in pixels.
     */
    getMaxSupportedCssHeight() {
      let supportedHeight = 1e6, testUpTo = navigator.userAgent.toLowerCase().match(/firefox/) ? this._options.ffMaxSupportedCssHeight : this._options.maxSupportedCssHeight, div = Utils.createDomElement("div", { style: { display: "hidden" } }, document.body), marker = Utils.createDomElement("div", { style: { position: "absolute" } }, div), condition = !0;
      for (; condition; ) {
        let test = supportedHeight * 2;
        Utils.height(div, test);
        let height = Utils.height(div);
        marker.style.top = `${test - 1}px`;
        let offsetTop = marker.offsetTop;
        if (test > testUpTo || height !== test || offsetTop !== test - 1) {
          condition = !1;
          break;
        } else
          supportedHeight = test;
      }
      return div.remove(), supportedHeight;
    }
    /** Get grid unique identifier */
    getUID() {
      return this.uid;
    }
    /** Get Header Column Width Difference in pixel */
    getHeaderColumnWidthDiff() {
      return this.headerColumnWidthDiff;
    }
    /** Get scrollbar dimensions */
    getScrollbarDimensions() {
      return this.scrollbarDimensions;
    }
    /**
    * Returns an object with width and height of scrollbars currently displayed in the viewport (zero if not visible).
    */
    getDisplayedScrollbarDimensions() {
      var _a, _b;
      return {
        width: this.viewportHasVScroll && ((_a = this.scrollbarDimensions) != null && _a.width) ? this.scrollbarDimensions.width : 0,
        height: this.viewportHasHScroll && ((_b = this.scrollbarDimensions) != null && _b.height) ? this.scrollbarDimensions.height : 0
      };
    }
    /** Get the absolute column minimum width */
    getAbsoluteColumnMinWidth() {
      return this.absoluteColumnMinWidth;
    }
    /**
     * Calculates the vertical box sizes (the sum of top/bottom borders and paddings)
     * for a given element by reading its computed style.
     * @param el
     * @returns number
     */
    getVBoxDelta(el) {
      let p = ["borderTopWidth", "borderBottomWidth", "paddingTop", "paddingBottom"], styles = getComputedStyle(el), delta = 0;
      return p.forEach((val) => delta += Utils.toFloat(styles[val])), delta;
    }
    /**
     * Creates temporary elements in the header and a grid cell to calculate the extra width
     * and height added by borders and padding (when box-sizing is not “border-box”).
     * Sets internal properties (headerColumnWidthDiff, headerColumnHeightDiff, cellWidthDiff, cellHeightDiff)
     * and computes the absoluteColumnMinWidth as the maximum of the header and cell width differences.
     *
     */
    measureCellPaddingAndBorder() {
      let h = ["borderLeftWidth", "borderRightWidth", "paddingLeft", "paddingRight"], v = ["borderTopWidth", "borderBottomWidth", "paddingTop", "paddingBottom"], header = this._headers[0];
      this.headerColumnWidthDiff = this.headerColumnHeightDiff = 0, this.cellWidthDiff = this.cellHeightDiff = 0;
      let el = Utils.createDomElement(
        "div",
        { className: "slick-state-default slick-header-column", style: { visibility: "hidden" }, textContent: "-" },
        header
      ), style = getComputedStyle(el);
      style.boxSizing !== "border-box" && (h.forEach((val) => this.headerColumnWidthDiff += Utils.toFloat(style[val])), v.forEach((val) => this.headerColumnHeightDiff += Utils.toFloat(style[val]))), el.remove();
      let r = Utils.createDomElement("div", { className: "slick-row" }, this._canvas[0]);
      el = Utils.createDomElement("div", { className: "slick-cell", id: "", style: { visibility: "hidden" }, textContent: "-" }, r), style = getComputedStyle(el), style.boxSizing !== "border-box" && (h.forEach((val) => this.cellWidthDiff += Utils.toFloat(style[val])), v.forEach((val) => this.cellHeightDiff += Utils.toFloat(style[val]))), r.remove(), this.absoluteColumnMinWidth = Math.max(this.headerColumnWidthDiff, this.cellWidthDiff);
    }
    /** Clear all highlight timers that might have been left opened */
    clearAllTimers() {
      this.clearAutoScrollTimer(), [
        this._columnResizeTimer,
        this._executionBlockTimer,
        this._flashCellTimer,
        this._highlightRowTimer,
        this.h_editorLoader,
        this.h_postrender,
        this.h_postrenderCleanup
      ].forEach((timer) => {
        timer && clearTimeout(timer);
      }), this.cancelSingleViewportRender(), this.cancelScheduledAnimationFrame(this.stickyColumnLayoutFrame), this.stickyColumnLayoutFrame = void 0;
    }
    // compare 2 primitive type arrays, do not use to compare object arrays)
    /** Compares two arrays by length and strict element equality. */
    arrayEquals(arr1, arr2) {
      return Array.isArray(arr1) && Array.isArray(arr2) && arr2.toString() === arr1.toString();
    }
    /**
     * Scroll to an X coordinate position in the grid
     * @param {Number} x
     */
    scrollToX(x) {
      this._viewportScrollContainerX.scrollLeft !== x && (this._viewportScrollContainerX.scrollLeft = x);
      let translateX = `translate3d(${-x}px, 0, 0)`;
      this.hasDockingHorizontalScroller() && (this._canvasNode.style.transform = translateX, this._dockingOverlay && (this._dockingOverlay.style.transform = translateX), this.syncDockingScrollOffsetVariable(x)), this._headerL.style.transform = translateX, this._headerRowL.style.transform = translateX, this._footerRowL && (this._footerRowL.style.transform = translateX), this._options.createPreHeaderPanel && (this._preHeaderPanel.style.transform = this._preHeaderPanel.classList.contains("slick-dropzone") ? "" : translateX), this._options.createTopHeaderPanel && (this._topHeaderPanel.style.transform = this._topHeaderPanel.classList.contains("slick-dropzone") ? "" : translateX);
    }
    /**
     * Converts a value to a string and escapes HTML characters (&, <, >). Returns an empty string if the value is not defined.
     */
    defaultFormatter(_row, _cell, value) {
      return Utils.isDefined(value) ? (value + "").replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;") : "";
    }
    /** Returns false if the specified row or cell index is out of bounds or if the column is hidden; otherwise returns true. */
    cellExists(row, cell) {
      return !(row < 0 || row >= this.getDataLength() || cell < 0 || cell >= this.columns.length);
    }
    /** Reads the CSS class (of the form “l<number>”) from the given cell DOM node to extract and return the column index. Throws an error if not found. */
    getCellFromNode(cellNode) {
      let cls = /l\d+/.exec(cellNode.className);
      if (!cls)
        throw new Error(`SlickGrid getCellFromNode: cannot get cell - ${cellNode.className}`);
      return parseInt(cls[0].substr(1, cls[0].length - 1), 10);
    }
    /** Iterates through the rows cache to find which row’s DOM element matches the given node and returns its row index; returns null if not found. */
    getRowFromNode(rowNode) {
      var _a;
      if (!rowNode)
        return null;
      rowNode = rowNode.closest(".slick-row") || rowNode;
      for (let row in this.rowsCache)
        if (this.rowsCache) {
          for (let i in this.rowsCache[row].rowNode)
            if (((_a = this.rowsCache[row].rowNode) == null ? void 0 : _a[+i]) === rowNode)
              return row ? parseInt(row, 10) : 0;
        }
      return null;
    }
    /**
     * For each provided element in target, sets the “unselectable” attribute, disables Mozilla’s user selection style,
     * and binds a “selectstart” event that always returns false, thus disabling text selection.
     *
     * @param target
     */
    disableSelection(target) {
      target.forEach((el) => {
        el.setAttribute("unselectable", "on"), el.style.mozUserSelect = "none", this._bindingEventService.bind(el, "selectstart", () => !1);
      });
    }
    /** Get the displayed scrollbar dimensions */
    getPubSubService() {
      return this._pubSubService;
    }
    /**
     * Returns row and cell indexes by providing x,y coordinates.
     * Coordinates are relative to the top left corner of the grid beginning with the first row (not
     * including the column headers). In a right-to-left grid the first column sits at the right, so
     * an x measured from the left corner counts back from the last column.
     * @param x An x coordinate.
     * @param y A y coordinate.
     */
    getCellFromPoint(x, y) {
      if (this.usesDockingRowRegions()) {
        let docked = this.getCellFromDockedPoint(x, y);
        if (docked)
          return docked;
      }
      let row = this.getRowFromPosition(y), cell = 0, inlineX = this.getInlineOffsetFromLeft(x), w = 0;
      for (let i = 0; i < this.columns.length && w <= inlineX; i++)
        this.columns[i] && !this.columns[i].hidden && (w += this.columns[i].width, cell = i + 1);
      return cell -= 1, row < -1 && (row = -1), { row, cell };
    }
    /**
     * Resolves a canvas-relative point through the rendered docking layout: pinned/sticky rows in the
     * overlay bands, non-contiguous pins that shift the scrolling rows, and left/right column bands
     * that sit at the viewport edges regardless of scroll position. Returns null when the point does
     * not fall on a rendered band or column so the caller can use the natural layout.
     */
    /**
     * Converts a canvas x measured from the left corner into a distance along the inline axis,
     * which runs from the first column. The two are the same reading left to right.
     */
    getInlineOffsetFromLeft(x) {
      return this._options.rtl ? (this.dockingLayout.contentWidth || this.canvasWidth) - x : x;
    }
    getCellFromDockedPoint(x, y) {
      var _a, _b, _c, _d, _e;
      let scrollTop = (_b = (_a = this._viewportScrollContainerY) == null ? void 0 : _a.scrollTop) != null ? _b : this.scrollTop, viewportHeight = ((_c = this._viewportScrollContainerY) == null ? void 0 : _c.clientHeight) || this.viewportH, viewportY = y - scrollTop, { top, bottom, topHeight, bottomHeight } = this.rowDockingLayout, bandRow = (entries, start) => {
        var _a2;
        return (_a2 = entries.find((entry) => viewportY >= start + entry.offset && viewportY < start + entry.offset + entry.height)) == null ? void 0 : _a2.index;
      }, row;
      if (viewportY < topHeight)
        row = bandRow(top, 0);
      else {
        let bottomStart = Math.max(topHeight, viewportHeight - bottomHeight);
        viewportY >= bottomStart && (row = bandRow(bottom, bottomStart));
      }
      row === void 0 && (row = this.getRenderedRowFromPosition(y));
      let inlineScroll = Math.max(0, this.scrollLeft * this.getInlineDirection()), viewportWidth = this.getViewportInnerWidth() || ((_d = this._viewportScrollContainerX) == null ? void 0 : _d.clientWidth) || this.viewportW, inlineX = this.getInlineOffsetFromLeft(x), inlineViewportX = inlineX - inlineScroll, { left, center, right, leftBaseWidth, leftWidth, rightWidth } = this.dockingLayout, bandCell = (entries, start, position) => {
        var _a2;
        return (_a2 = entries.find((entry) => position >= start + entry.offset && position < start + entry.offset + entry.width)) == null ? void 0 : _a2.index;
      }, cell;
      if (inlineViewportX < leftWidth ? cell = bandCell(left, 0, inlineViewportX) : inlineViewportX >= viewportWidth - rightWidth && (cell = bandCell(right, viewportWidth - rightWidth, inlineViewportX)), cell === void 0) {
        let usesNaturalCenter = this.usesStickyColumnTransformPath(), centerPosition = inlineX - leftBaseWidth;
        cell = (_e = center.find((entry) => {
          let start = usesNaturalCenter ? entry.naturalOffset : entry.offset;
          return centerPosition >= start && centerPosition < start + entry.width;
        })) == null ? void 0 : _e.index;
      }
      return cell === void 0 ? null : { row, cell };
    }
    /**
     * Inverse of getRenderedRowTop() for the scrolling rows: starts from the natural row for a canvas
     * y and walks over in-flow rows until the rendered span contains y. Permanently pinned rows are
     * out of the flow, so the walk is bounded by their count.
     */
    getRenderedRowFromPosition(y) {
      let lastRow = this.getDataLengthIncludingAddNew() - 1;
      if (lastRow < 0)
        return 0;
      let outOfFlow = (row2) => {
        let docking = this.dockingByRow.get(row2);
        return !!docking && !docking.sticky && docking.band !== "center";
      }, step = (row2, direction) => {
        let next = row2 + direction;
        for (; next >= 0 && next <= lastRow && outOfFlow(next); )
          next += direction;
        return next;
      }, row = Math.min(lastRow, Math.max(0, this.getRowFromPosition(y)));
      if (outOfFlow(row)) {
        let next = step(row, 1);
        if (row = next <= lastRow ? next : step(row, -1), row < 0 || row > lastRow)
          return Math.min(lastRow, Math.max(0, row));
      }
      let guard = this.rowDockingLayout.top.length + this.rowDockingLayout.bottom.length + 2;
      for (; guard-- > 0; )
        if (y < this.getRenderedRowTop(row)) {
          let previous = step(row, -1);
          if (previous < 0)
            break;
          row = previous;
        } else if (y >= this.getRenderedRowTop(row) + this.getRowHeight(row)) {
          let next = step(row, 1);
          if (next > lastRow)
            break;
          row = next;
        } else
          break;
      return row;
    }
    /** Get a Plugin (addon) by its name */
    getPluginByName(name) {
      var _a;
      for (let i = this.plugins.length - 1; i >= 0; i--)
        if (((_a = this.plugins[i]) == null ? void 0 : _a.pluginName) === name)
          return this.plugins[i];
    }
    /** Get Grid Canvas Node DOM Element */
    getContainerNode() {
      return this._container;
    }
    /**
     * Computes the height of a cell, taking into account row span if applicable.
     *
     * @param {number} row - The row index of the cell.
     * @param {number} rowspan - The number of rows the cell spans.
     * @returns {number} The computed cell height in pixels.
     */
    getCellHeight(row, rowspan) {
      let cellHeight = this._options.rowHeight || 0;
      if (rowspan > 1) {
        let rowSpanBottomIdx = row + rowspan - 1;
        cellHeight = this.getRowBottom(rowSpanBottomIdx) - this.getRowTop(row);
      } else {
        let rowHeight = this.getRowHeight(row);
        rowHeight !== cellHeight - this.cellHeightDiff && (cellHeight = rowHeight);
      }
      return cellHeight -= this.cellHeightDiff, Math.ceil(cellHeight);
    }
    /**
    * Computes the difference between two sets, returning elements that exist in `a` but not in `b`.
    * This serves as a polyfill for `Set.prototype.difference()` introduced in ES2024.
    *
    * @param {Set<number>} a - The base set from which elements will be removed.
    * @param {Set<number>} b - The set containing elements to be excluded from `a`.
    * @returns {Set<number>} A new set containing elements present in `a` but not in `b`.
    */
    setDifference(a, b) {
      return new Set(Array.from(a).filter((item) => !b.has(item)));
    }
    /**
     * Returns an object representing information about a cell's position. All coordinates are absolute and take into consideration the visibility and scrolling position of all ancestors.
     * @param {Number} row - A row number.
     * @param {Number} cell - A column number.
     */
    getCellNodeBox(row, cell) {
      var _a, _b, _c;
      if (!this.cellExists(row, cell))
        return null;
      let rowDocking = this.dockingByRow.get(row), y1 = this.getRenderedRowTop(row);
      if ((rowDocking == null ? void 0 : rowDocking.band) === "top")
        y1 = this.scrollTop + rowDocking.offset;
      else if ((rowDocking == null ? void 0 : rowDocking.band) === "bottom") {
        let viewportHeight = ((_a = this._viewportScrollContainerY) == null ? void 0 : _a.clientHeight) || this.viewportH;
        y1 = this.scrollTop + viewportHeight - this.rowDockingLayout.bottomHeight + rowDocking.offset;
      }
      let y2 = y1 + this.getRowHeight(row) - 1, columnDocking = this.dockingByColumn.get(cell), centerOffset = this.usesStickyColumnTransformPath() && !((_b = this.columns[cell]) != null && _b.pinned) ? (columnDocking == null ? void 0 : columnDocking.naturalOffset) || 0 : (columnDocking == null ? void 0 : columnDocking.offset) || 0, x1 = this.dockingLayout.leftBaseWidth + centerOffset;
      (columnDocking == null ? void 0 : columnDocking.band) === "left" ? x1 = this.scrollLeft + columnDocking.offset : (columnDocking == null ? void 0 : columnDocking.band) === "right" && (x1 = this.scrollLeft + this.getViewportInnerWidth() - this.dockingLayout.rightWidth + columnDocking.offset);
      let x2 = x1 + (((_c = this.columns[cell]) == null ? void 0 : _c.width) || 0);
      return {
        top: y1,
        left: x1,
        bottom: y2,
        right: x2
      };
    }
    /**
     * Computes the absolute position of an element relative to the document,
    * taking into account offsets, scrolling, and visibility within scrollable containers.
    *
    * @param {HTMLElement} elem - The element to compute the absolute position for.
    * @returns {Object} An object containing:
    *   - `top`: The top position relative to the document.
    *   - `left`: The left position relative to the document.
    *   - `bottom`: The bottom position relative to the document.
    *   - `right`: The right position relative to the document.
    *   - `width`: The width of the element.
    *   - `height`: The height of the element.
    *   - `visible`: A boolean indicating whether the element is visible within its scrollable container.
    *     This accounts for both vertical (`overflowY`) and horizontal (`overflowX`) visibility.
    */
    absBox(elem) {
      var _a, _b, _c, _d, _e;
      let rect = elem.getBoundingClientRect(), box = {
        top: rect.top,
        left: rect.left,
        bottom: rect.bottom,
        right: rect.right,
        width: rect.width,
        height: rect.height,
        visible: !0
      };
      if (rect.bottom === 0 && rect.top === 0)
        return box;
      let gridRect = ((_a = this._container) == null ? void 0 : _a.getBoundingClientRect()) || { top: 0, left: 0, bottom: 0, right: 0 }, windowScroll = Utils.windowScrollPosition();
      return box.top = rect.top + windowScroll.top, box.left = rect.left + windowScroll.left, box.bottom = rect.bottom + windowScroll.top, box.right = rect.right + windowScroll.left, (rect.bottom < gridRect.top || rect.top > gridRect.top + ((_c = (_b = this._container) == null ? void 0 : _b.clientHeight) != null ? _c : window.innerHeight) || rect.right < gridRect.left || rect.left > gridRect.left + ((_e = (_d = this._container) == null ? void 0 : _d.clientWidth) != null ? _e : window.innerWidth)) && (box.visible = !1), box;
    }
    /** Returns an object representing information about the active cell's position. All coordinates are absolute and take into consideration the visibility and scrolling position of all ancestors. */
    getActiveCellPosition() {
      return this.absBox(this.activeCellNode);
    }
    /** Get the Grid Position */
    getGridPosition() {
      return this.absBox(this._container);
    }
    /** Returns the active cell editor. If there is no actively edited cell, null is returned.   */
    getCellEditor() {
      return this.currentEditor;
    }
    /**
     * Returns an object representing the coordinates of the currently active cell:
     * @example	`{ row: activeRow, cell: activeCell }`
     */
    getActiveCell() {
      return this.activeCellNode ? { row: this.activeRow, cell: this.activeCell } : null;
    }
    /** Returns the DOM element containing the currently active cell. If no cell is active, null is returned. */
    getActiveCellNode() {
      return this.activeCellNode;
    }
    // Preserve text selection when focus moves to the grid's focus sink.
    /** Returns the current browser text selection, when one is available. */
    getTextSelection() {
      let textSelection = null;
      if (window.getSelection) {
        let selection = window.getSelection();
        ((selection == null ? void 0 : selection.rangeCount) || 0) > 0 && (textSelection = selection.getRangeAt(0));
      }
      return textSelection;
    }
    /**
     * Sets the text selection to the specified range within the document.
     * Clears any existing selections before applying the new range.
     *
     * @param {Range} selection - The text range to be selected.
     */
    setTextSelection(selection) {
      if (window.getSelection && selection) {
        let target = window.getSelection();
        target && (target.removeAllRanges(), target.addRange(selection));
      }
    }
    /** html sanitizer to avoid scripting attack */
    sanitizeHtmlString(dirtyHtml, suppressLogging) {
      if (!this._options.sanitizer || typeof dirtyHtml != "string")
        return dirtyHtml;
      let cleanHtml = this._options.sanitizer(dirtyHtml);
      return !suppressLogging && this._options.logSanitizedHtml && this.logMessageCount <= this.logMessageMaxCount && cleanHtml !== dirtyHtml && (console.log(`sanitizer altered html: ${dirtyHtml} --> ${cleanHtml}`), this.logMessageCount === this.logMessageMaxCount && console.log(`sanitizer: silencing messages after first ${this.logMessageMaxCount}`), this.logMessageCount++), cleanHtml;
    }
    /**
    * Applies or removes RTL (Right-to-Left) support on the grid container.
    *
    * When enabled, this method:
    * - Adds the `slick-rtl` CSS class for styling
    * - Sets the `dir="rtl"` attribute for proper text direction
    * When disabled, it removes both the class and attribute.
    * This makes the grid self-contained, allowing RTL to work regardless of the page's direction setting.
    *
    * @param enabled - Whether RTL should be enabled
    */
    applyRTL(enabled) {
      enabled ? (this._container.classList.add("slick-rtl"), this._container.setAttribute("dir", "rtl")) : (this._container.classList.remove("slick-rtl"), this._container.removeAttribute("dir"));
    }
    /**
     * Retrieves the rowspan value for a specific cell in a row.
     *
     * @param {number} row - The row index.
     * @param {number} cell - The column index.
     * @returns {number} The number of rows the cell spans.
     */
    getRowspan(row, cell) {
      let rowspan = 1, metadata = this.getItemMetadaWhenExists(row);
      return metadata != null && metadata.columns && Object.keys(metadata.columns).forEach((col) => {
        let colIdx = Number(col);
        if (colIdx === cell) {
          let columnMeta = metadata.columns[colIdx];
          rowspan = Number((columnMeta == null ? void 0 : columnMeta.rowspan) || 1);
        }
      }), rowspan;
    }
    /**
     * Finds the nearest focusable row in the specified direction.
     *
     * @param {number} row - The current row index.
     * @param {number} cell - The column index.
     * @param {'up' | 'down'} dir - The direction to search for a focusable row.
     * @returns {number} The index of the focusable row.
     */
    findFocusableRow(row, cell, dir) {
      let r = row, rowRange = this._colsWithRowSpanCache[cell] || /* @__PURE__ */ new Set(), found = !1;
      return Array.from(rowRange).forEach((rrange) => {
        let [start, end] = rrange.split(":").map(Number);
        !found && row >= start && row <= end && (r = dir === "up" ? start : end, this.canCellBeActive(r, cell) && (found = !0));
      }), r;
    }
    /**
     * Finds the first focusable cell in a given row.
     *
     * @param {number} row - The row index.
     * @returns {{ cell: number; row: number; }} The first focusable cell and its row.
     */
    findFirstFocusableCell(row) {
      let cell = 0, focusableRow = row, ff = -1;
      for (; cell < this.columns.length; ) {
        let prs = this.getParentRowSpanByCell(row, cell);
        if (focusableRow = prs !== null && prs.start !== row ? prs.start : row, this.canCellBeActive(focusableRow, cell)) {
          ff = cell;
          break;
        }
        cell += this.getColspan(focusableRow, cell);
      }
      return { cell: ff, row: focusableRow };
    }
    /**
     * Finds the last focusable cell in a given row.
     *
     * @param {number} row - The row index.
     * @returns {{ cell: number; row: number; }} The last focusable cell and its row.
     */
    findLastFocusableCell(row) {
      let cell = 0, focusableRow = row, lf = -1;
      for (; cell < this.columns.length; ) {
        let prs = this.getParentRowSpanByCell(row, cell);
        focusableRow = prs !== null && prs.start !== row ? prs.start : row, this.canCellBeActive(focusableRow, cell) && (lf = cell), cell += this.getColspan(focusableRow, cell);
      }
      return { cell: lf, row: focusableRow };
    }
    /** Find the next non-hidden column at or after the supplied index. */
    findNextAvailableColumnCell(cell) {
      let availableCell = cell;
      if (this.columns[availableCell])
        for (; this.columns[availableCell].hidden || availableCell > this.columns.length; )
          availableCell++;
      return availableCell;
    }
    // when dealing with colspan, we'll count hidden columns and increase colspan when that happens
    /** Expand a colspan to account for hidden columns inside the span. */
    increaseHiddenColspan(colspan, cell) {
      var _a;
      if (colspan > 1) {
        let hiddenCount = 0;
        for (let k = cell; k < cell + colspan; k++)
          (_a = this.columns[k]) != null && _a.hidden && hiddenCount++;
        hiddenCount > 0 && (colspan = colspan + hiddenCount);
      }
      return colspan;
    }
    /**
     * Converts an array of row indices into a range format.
     *
     * @param {number[]} rows - The row indices.
     * @returns {SlickRange_[]} An array of ranges covering the specified rows.
     */
    rowsToRanges(rows, compactRows = !1) {
      let columns = this.getVisibleColumns(), lastCell = this.getColumnIndex(columns[columns.length - 1].id), ranges = [];
      if (!compactRows)
        return rows.forEach((row) => ranges.push(new SlickRange(row, 0, row, lastCell))), ranges;
      let rangeStart = rows[0], previousRow = rangeStart;
      for (let i = 1; i < rows.length; i++) {
        let row = rows[i];
        if (row <= previousRow)
          return rows.map((row2) => new SlickRange(row2, 0, row2, lastCell));
        row !== previousRow + 1 && (ranges.push(new SlickRange(rangeStart, 0, previousRow, lastCell)), rangeStart = row), previousRow = row;
      }
      return rangeStart !== void 0 && ranges.push(new SlickRange(rangeStart, 0, previousRow, lastCell)), ranges;
    }
    /**
    * From any row/cell indexes that might have colspan/rowspan, find its starting indexes
    * For example, if we start at 0,0 and we have colspan/rowspan of 4 for both and our indexes is row:2,cell:3
    * then our starting row/cell is 0,0. If a cell has no spanning at all then row/cell output is same as input
    *
    * @param {number} row - The row index.
    * @param {number} cell - The column index.
    * @returns {{ cell: number; row: number; }} The starting cell position.
    */
    findSpanStartingCell(row, cell) {
      cell = this.findNextAvailableColumnCell(cell);
      let prs = this.getParentRowSpanByCell(row, cell), focusableRow = prs !== null && prs.start !== row ? prs.start : row, fc = 0, prevCell = 0;
      for (; fc < this.columns.length; ) {
        if (fc += this.getColspan(focusableRow, fc), fc > cell)
          return fc = prevCell, { cell: fc, row: focusableRow };
        prevCell = fc;
      }
      return { cell: fc, row: focusableRow };
    }
    /**
     * Moves the focus to the right within the grid.
     *
     * @param {number} _row - The row index.
     * @param {number} cell - The column index.
     * @param {number} posY - The current vertical position.
     * @param {number} [_posX] - The current horizontal position.
     * @returns {CellPosition | null} The new cell position, or null if not found.
     */
    gotoRight(_row, cell, posY, _posX) {
      if (cell < this.columns.length) {
        let fc = cell + 1, fr = posY;
        do {
          let sc = this.findSpanStartingCell(posY, fc);
          if (fr = sc.row, fc = this.findNextAvailableColumnCell(sc.cell), this.canCellBeActive(fr, fc) && fc > cell)
            break;
          fc += this.getColspan(fr, sc.cell);
        } while (fc < this.columns.length);
        if (fc < this.columns.length)
          return {
            row: fr,
            cell: fc,
            posX: fc,
            posY
          };
      }
      return null;
    }
    /**
     * Moves the focus to the left within the grid.
     *
     * @param {number} row - The row index.
     * @param {number} cell - The column index.
     * @param {number} posY - The current vertical position.
     * @param {number} [_posX] - The current horizontal position.
     * @returns {CellPosition | null} The new cell position, or null if not found.
     */
    gotoLeft(row, cell, posY, _posX) {
      let ff = this.findFirstFocusableCell(row);
      if (cell <= 0 || ff.cell >= cell)
        return null;
      let pos, prev = {
        row,
        cell: ff.cell,
        posX: ff.cell,
        posY
      };
      for (; ; ) {
        if (pos = this.gotoRight(prev.row, prev.cell, prev.posY, prev.posX), !pos)
          return null;
        if (pos.cell >= cell) {
          let nextRow = this.findFocusableRow(posY, prev.cell, "up");
          return nextRow !== prev.row && (prev.row = nextRow), prev;
        }
        prev = pos;
      }
    }
    /**
     * Moves the focus downward within the grid.
     *
     * @param {number} row - The row index.
     * @param {number} cell - The column index.
     * @param {number} _posY - The current vertical position.
     * @param {number} posX - The current horizontal position.
     * @returns {CellPosition | null} The new cell position, or null if not found.
     */
    gotoDown(row, cell, _posY, posX) {
      let prevCell, ub = this.getDataLengthIncludingAddNew();
      do
        for (row += this.getRowspan(row, posX), prevCell = cell = 0; cell <= posX; )
          prevCell = this.findNextAvailableColumnCell(cell), cell += this.getColspan(row, cell);
      while (row <= ub && !this.canCellBeActive(row, prevCell));
      return row <= ub ? {
        row,
        cell: prevCell,
        posX,
        posY: row
      } : null;
    }
    /**
     * Moves the focus upward within the grid.
     *
     * @param {number} row - The row index.
     * @param {number} cell - The column index.
     * @param {number} _posY - The current vertical position.
     * @param {number} posX - The current horizontal position.
     * @returns {CellPosition | null} The new cell position, or null if not found.
     */
    gotoUp(row, cell, _posY, posX) {
      let prevCell;
      if (row > 0) {
        do
          for (row = this.findFocusableRow(row - 1, posX, "up"), prevCell = cell = 0; cell <= posX; )
            prevCell = this.findNextAvailableColumnCell(cell), cell += this.getColspan(row, cell);
        while (row >= 0 && !this.canCellBeActive(row, prevCell));
        if (cell <= this.columns.length)
          return {
            row,
            cell: prevCell,
            posX,
            posY: row
          };
      }
      return null;
    }
    /**
     * Moves the focus to the next cell in the grid.
     *
     * @param {number} row - The row index.
     * @param {number} cell - The column index.
     * @param {number} posY - The current vertical position.
     * @param {number} posX - The current horizontal position.
     * @returns {CellPosition | null} The new cell position, or null if not found.
     */
    gotoNext(row, cell, posY, posX) {
      var _a, _b;
      if (!isDefinedNumber(row) && !isDefinedNumber(cell) && (row = cell = posY = posX = 0, this.canCellBeActive(row, cell)))
        return {
          row,
          cell,
          posX: cell,
          posY
        };
      let pos = this.gotoRight(row, cell, posY, posX);
      if (!pos) {
        let ff;
        for (; !pos && ++posY < this.getDataLength() + (this._options.enableAddRow ? 1 : 0); )
          ff = this.findFirstFocusableCell(posY), row = (_b = (_a = this.getParentRowSpanByCell(posY, ff.cell)) == null ? void 0 : _a.start) != null ? _b : posY, pos = {
            row,
            cell: ff.cell,
            posX: ff.cell,
            posY
          };
      }
      return pos;
    }
    /**
     * Moves the focus to the previous cell in the grid.
     *
     * @param {number} row - The row index.
     * @param {number} cell - The column index.
     * @param {number} posY - The current vertical position.
     * @param {number} posX - The current horizontal position.
     * @returns {CellPosition | null} The new cell position, or null if not found.
     */
    gotoPrev(row, cell, posY, posX) {
      var _a, _b;
      if (!isDefinedNumber(row) && !isDefinedNumber(cell) && (row = posY = this.getDataLengthIncludingAddNew() - 1, cell = posX = this.columns.length - 1, this.canCellBeActive(row, cell)))
        return {
          row,
          cell,
          posX: cell,
          posY
        };
      let pos = this.gotoLeft(row, cell, posY, posX);
      if (!pos) {
        let lf;
        for (; !pos && --posY >= 0; )
          lf = this.findLastFocusableCell(posY), lf.cell > -1 && (row = (_b = (_a = this.getParentRowSpanByCell(posY, lf.cell)) == null ? void 0 : _a.start) != null ? _b : posY, pos = {
            row,
            cell: lf.cell,
            posX: lf.cell,
            posY
          });
      }
      return pos;
    }
    /**
     * Moves the focus to the first focusable cell in a row.
     *
     * @param {number} row - The row index.
     * @param {number} _cell - The column index (ignored).
     * @param {number} _posY - The current vertical position (ignored).
     * @param {number} _posX - The current horizontal position (ignored).
     * @returns {CellPosition | null} The new cell position, or null if not found.
     */
    gotoRowStart(row, _cell, _posY, _posX) {
      let ff = this.findFirstFocusableCell(row);
      return {
        row: ff.row,
        cell: ff.cell,
        posX: ff.cell,
        posY: row
      };
    }
    /**
     * Moves the focus to the last focusable cell in a row.
     *
     * @param {number} row - The row index.
     * @param {number} _cell - The column index (ignored).
     * @param {number} _posY - The current vertical position (ignored).
     * @param {number} _posX - The current horizontal position (ignored).
     * @returns {CellPosition | null} The new cell position, or null if not found.
     */
    gotoRowEnd(row, _cell, _posY, _posX) {
      let lf = this.findLastFocusableCell(row);
      return lf.cell === -1 ? null : {
        row: lf.row,
        cell: lf.cell,
        posX: lf.cell,
        posY: row
      };
    }
    /** Switches the active cell one cell right skipping unselectable cells. Unline navigateNext, navigateRight stops at the last cell of the row. Returns a boolean saying whether it was able to complete or not. */
    navigateRight() {
      return this.navigate("right");
    }
    /** Switches the active cell one cell left skipping unselectable cells. Unline navigatePrev, navigateLeft stops at the first cell of the row. Returns a boolean saying whether it was able to complete or not. */
    navigateLeft() {
      return this.navigate("left");
    }
    /** Switches the active cell one row down skipping unselectable cells. Returns a boolean saying whether it was able to complete or not. */
    navigateDown() {
      return this.navigate("down");
    }
    /** Switches the active cell one row up skipping unselectable cells. Returns a boolean saying whether it was able to complete or not. */
    navigateUp() {
      return this.navigate("up");
    }
    /** Tabs over active cell to the next selectable cell. Returns a boolean saying whether it was able to complete or not. */
    navigateNext() {
      return this.navigate("next");
    }
    /** Tabs over active cell to the previous selectable cell. Returns a boolean saying whether it was able to complete or not. */
    navigatePrev() {
      return this.navigate("prev");
    }
    /** Navigate to the start row in the grid */
    navigateRowStart() {
      return this.navigate("home");
    }
    /** Navigate to the end row in the grid */
    navigateRowEnd() {
      return this.navigate("end");
    }
    /** Navigate to coordinate 0,0 (top left home) */
    navigateTopStart() {
      return this.unsetActiveCell(), this.navigateToRow(0), this.navigate("home");
    }
    /** Navigate to bottom row end (bottom right end) */
    navigateBottomEnd() {
      return this.navigateBottom(), this.navigate("end");
    }
    /**
     * @param {string} dir Navigation direction.
     * @return {boolean} Whether navigation resulted in a change of active cell.
     */
    navigate(dir) {
      var _a;
      if (!this._options.enableCellNavigation || !this.activeCellNode && dir !== "prev" && dir !== "next")
        return !1;
      if (!((_a = this.getEditorLock()) != null && _a.commitCurrentEdit()))
        return !0;
      this.setFocus(), this.unsetActiveCell();
      let tabbingDirections = {
        up: -1,
        down: 1,
        left: -1,
        right: 1,
        prev: -1,
        next: 1,
        home: -1,
        end: 1
      };
      this.tabbingDirection = tabbingDirections[dir];
      let pos = {
        up: this.gotoUp,
        down: this.gotoDown,
        left: this.gotoLeft,
        right: this.gotoRight,
        prev: this.gotoPrev,
        next: this.gotoNext,
        home: this.gotoRowStart,
        end: this.gotoRowEnd
      }[dir].call(this, this.activeRow, this.activeCell, this.activePosY, this.activePosX);
      return this.navigateToPos(pos);
    }
    /**
     * Navigates to a specified cell position within the grid.
     * Ensures the cell is visible, sets it as active, and updates position tracking.
     *
     * @param {CellPosition | null} pos - The target cell position.
     * @returns {boolean} Whether navigation was successful.
     */
    navigateToPos(pos) {
      if (pos) {
        let isAddNewRow = pos.row === this.getDataLength();
        return this.isPinnedRowIdx(pos.row) || this.scrollCellIntoView(pos.row, pos.cell, !isAddNewRow && this._options.emulatePagingWhenScrolling), this.setActiveCellInternal(this.getCellNode(pos.row, pos.cell)), this.activePosX = pos.posX, this.activePosY = pos.posY, !0;
      } else
        return this.setActiveCellInternal(this.getCellNode(this.activeRow, this.activeCell)), !1;
    }
    /**
    * Returns a DOM element containing a cell at a given row and cell.
    * @param row A row index.
    * @param cell A column index.
    * @returns {HTMLDivElement | null} The cell's DOM element, or null if not found.
    */
    getCellNode(row, cell) {
      if (this.rowsCache[row]) {
        this.ensureCellNodesInRowsCache(row);
        try {
          return this.rowsCache[row].cellNodesByColumnIdx.length > cell ? this.rowsCache[row].cellNodesByColumnIdx[cell] : null;
        } catch (e) {
          return this.rowsCache[row].cellNodesByColumnIdx[cell];
        }
      }
      return null;
    }
    /**
     * Sets an active cell.
     * @param {number} row - A row index.
     * @param {number} cell - A column index.
     * @param {boolean} [optionEditMode] Option Edit Mode is Auto-Edit?
     * @param {boolean} [preClickModeOn] Pre-Click Mode is Enabled?
     * @param {boolean} [suppressActiveCellChangedEvent] Are we suppressing Active Cell Changed Event (defaults to false)
     */
    setActiveCell(row, cell, opt_editMode, preClickModeOn, suppressActiveCellChangedEvent) {
      !this.initialized || !this._options.enableCellNavigation || row > this.getDataLength() || row < 0 || cell >= this.columns.length || cell < 0 || (this.scrollCellIntoView(row, cell, !1), this.setActiveCellInternal(this.getCellNode(row, cell), opt_editMode, preClickModeOn, suppressActiveCellChangedEvent));
    }
    /**
     * Sets an active cell.
     * @param {number} row - A row index.
     * @param {number} cell - A column index.
     * @param {boolean} [suppressScrollIntoView] - optionally suppress the ScrollIntoView that happens by default (defaults to false)
     */
    setActiveRow(row, cell, suppressScrollIntoView) {
      cell != null || (cell = 0), !(!this.initialized || row > this.getDataLength() || row < 0 || cell >= this.columns.length || cell < 0) && (this.activeRow = row, suppressScrollIntoView || this.scrollCellIntoView(row, cell, !1));
    }
    /**
     * Returns true if you can click on a given cell and make it the active focus.
     * @param {number} row A row index.
     * @param {number} col A column index.
     */
    canCellBeActive(row, cell) {
      var _a, _b, _c, _d;
      if (!this._options.enableCellNavigation || row >= this.getDataLengthIncludingAddNew() || row < 0 || cell >= this.columns.length || cell < 0 || !this.columns[cell] || this.columns[cell].hidden || ((_b = (_a = this.getParentRowSpanByCell(row, cell)) == null ? void 0 : _a.start) != null ? _b : row) !== row)
        return !1;
      let rowMetadata = this.getItemMetadaWhenExists(row);
      if ((rowMetadata == null ? void 0 : rowMetadata.focusable) !== void 0)
        return !!rowMetadata.focusable;
      let columnMetadata = rowMetadata == null ? void 0 : rowMetadata.columns;
      return ((_c = columnMetadata == null ? void 0 : columnMetadata[this.columns[cell].id]) == null ? void 0 : _c.focusable) !== void 0 ? !!columnMetadata[this.columns[cell].id].focusable : ((_d = columnMetadata == null ? void 0 : columnMetadata[cell]) == null ? void 0 : _d.focusable) !== void 0 ? !!columnMetadata[cell].focusable : !!this.columns[cell].focusable;
    }
    /**
     * Returns true if selecting the row causes this particular cell to have the selectedCellCssClass applied to it. A cell can be selected if it exists and if it isn't on an empty / "Add New" row and if it is not marked as "unselectable" in the column definition.
     * @param {number} row A row index.
     * @param {number} col A column index.
     */
    canCellBeSelected(row, cell) {
      if (row >= this.getDataLength() || row < 0 || cell >= this.columns.length || cell < 0 || !this.columns[cell] || this.columns[cell].hidden)
        return !1;
      let rowMetadata = this.getItemMetadaWhenExists(row);
      if ((rowMetadata == null ? void 0 : rowMetadata.selectable) !== void 0)
        return !!rowMetadata.selectable;
      let columnMetadata = (rowMetadata == null ? void 0 : rowMetadata.columns) && (rowMetadata.columns[this.columns[cell].id] || rowMetadata.columns[cell]);
      return (columnMetadata == null ? void 0 : columnMetadata.selectable) !== void 0 ? !!columnMetadata.selectable : !!this.columns[cell].selectable;
    }
    /**
     * Accepts a row integer and a cell integer, scrolling the view to the row where row is its row index, and cell is its cell index. Optionally accepts a forceEdit boolean which, if true, will attempt to initiate the edit dialogue for the field in the specified cell.
     * Unlike setActiveCell, this scrolls the row into the viewport and sets the keyboard focus.
     * @param {Number} row A row index.
     * @param {Number} cell A column index.
     * @param {Boolean} [forceEdit] If true, will attempt to initiate the edit dialogue for the field in the specified cell.
     */
    gotoCell(row, cell, forceEdit, e) {
      var _a;
      if (this.initialized && this.canCellBeActive(row, cell) && ((_a = this.getEditorLock()) != null && _a.commitCurrentEdit())) {
        this.scrollCellIntoView(row, cell, !1);
        let newCell = this.getCellNode(row, cell), column = this.columns[cell], suppressActiveCellChangedEvent = !!(this._options.editable && (column != null && column.editor) && this._options.suppressActiveCellChangeOnEdit);
        this.setActiveCellInternal(
          newCell,
          forceEdit || row === this.getDataLength() || this._options.autoEdit,
          null,
          suppressActiveCellChangedEvent,
          e
        ), this.currentEditor || this.setFocus();
      }
    }
    /**
     * Restores the original CSS properties for the container and its hidden
     * ancestors that were modified by cacheCssForHiddenInit.
     * This ensures that after initial measurements the DOM elements revert
     * to their original style settings.
     */
    restoreCssFromHiddenInit() {
      let i = 0;
      this._hiddenParents && (this._hiddenParents.forEach((el) => {
        let old = this.oldProps[i++];
        Object.keys(this.cssShow).forEach((name) => {
          this.cssShow && (el.style[name] = old[name]);
        });
      }), this._hiddenParents.length = 0);
    }
    /** Whether the row index belongs to a pinned row band. */
    isPinnedRowIdx(row) {
      var _a, _b;
      return ((_a = this.dockingByRow.get(row)) == null ? void 0 : _a.band) !== void 0 && ((_b = this.dockingByRow.get(row)) == null ? void 0 : _b.band) !== "center";
    }
    /**
     * Validate that a pinning change leaves at least one visible center column.
     * @param {Number|String} [columnId] column id
     * @param {Boolean} [forceAlert] tri-state flag to alert when pinning is invalid
     * @param {Array<Column>} [colums] optionally provide new columns to validate
     *  - if `undefined` it will do the condition check and never alert more than once
     *  - if `true` it will do the condition check and always alert even if it was called before
     *  - if `false` it will do the condition check but always skip the alert
     */
    validateColumnPinning(columnId, forceAlert = !1, columns = this.columns) {
      var _a;
      let prospectiveColumns = columnId !== void 0 ? columns.map((column) => (column == null ? void 0 : column.id) === columnId && !column.hidden ? { ...column, hidden: !0 } : column) : columns;
      return this.validatePinnedColumnIndexes(this.getPinnedColumnIndexes((_a = this._options.pinning) == null ? void 0 : _a.columns, prospectiveColumns), forceAlert, prospectiveColumns);
    }
    /**
     * The docking layout's content width is the natural sum of column widths and
     * is used for virtual-scroll/chrome coordinates. Rows additionally need a
     * rendered width so a right pin remains at the viewport edge when the grid
     * is wider than its unpinned center columns.
     */
    getDockingRenderedWidth() {
      var _a, _b;
      let viewportWidth = this.getViewportInnerWidth() || ((_a = this._viewportNode) == null ? void 0 : _a.clientWidth) || ((_b = this._dockingHorizontalScroller) == null ? void 0 : _b.clientWidth);
      return Math.max(this.dockingLayout.contentWidth, viewportWidth || this.viewportW);
    }
    /** Keep proxy-scrolled chrome and the canvas on the same logical track width. */
    getDockingChromeRootWidth() {
      return this.usesDockingChromeRegions() ? this.getDockingRenderedWidth() : this.headersWidthL;
    }
    /** Returns the rendered widths of the left, center, and right docking bands. */
    getDockingRenderedWidths(renderedWidth = this.getDockingRenderedWidth()) {
      let useBaseWidths = this.usesStickyColumnTransformPath(), left = useBaseWidths ? this.dockingLayout.leftBaseWidth : this.dockingLayout.leftWidth, right = useBaseWidths ? this.dockingLayout.rightBaseWidth : this.dockingLayout.rightWidth;
      return { left, center: Math.max(0, renderedWidth - left - right), right };
    }
    /** Applies the resolved docking-band widths to rendered rows and their cell regions. */
    applyDockingDimensionsToRows() {
      let renderedWidth = this.getDockingRenderedWidth(), { left: leftWidth, center: renderedCenterWidth, right: rightWidth } = this.getDockingRenderedWidths(renderedWidth);
      Object.values(this.rowsCache).forEach((cacheEntry) => {
        var _a;
        let row = (_a = cacheEntry.rowNode) == null ? void 0 : _a[0];
        if (!(row != null && row.classList.contains("slick-row-docked")))
          return;
        row.style.width = `${renderedWidth}px`, row.style.gridTemplateColumns = `${leftWidth}px ${renderedCenterWidth}px ${rightWidth}px`;
        let { left, center, right } = cacheEntry.cellRegions || {};
        left && (left.style.width = `${leftWidth}px`, left.classList.toggle("slick-pinned-left-cells-active", leftWidth > 0)), center && (center.style.width = `${renderedCenterWidth}px`), right && (right.style.width = `${rightWidth}px`, right.classList.toggle("slick-pinned-right-cells-active", rightWidth > 0));
      });
    }
    /**
     * Publish the horizontal scroll offset that the proxy-mode transforms consume.
     *
     * Every docked row region, sticky cell and pinned chrome element used to receive the same
     * value on every scroll event. Custom properties inherit, so one write on the container
     * reaches all of them.
     */
    syncDockingScrollOffsetVariable(scrollLeft = this.scrollLeft) {
      this._container.style.setProperty("--slick-docking-scroll-left", `${scrollLeft}px`);
    }
    /** Applies docking classes, widths, and transforms to the rendered column chrome. */
    applyDockingToColumnChrome() {
      var _a, _b;
      if (!this.usesDockingChromeRegions())
        return;
      this.clearDockingNativeHorizontalScrollOffsets(), this.syncDockingChromeRegions(), this.dockingChromeByColumn.clear();
      let columnIndexOf = (element) => {
        var _a2, _b2;
        return (_b2 = (_a2 = /(?:^|\s)l(\d+)(?:\s|$)/.exec(element.className)) == null ? void 0 : _a2[1]) != null ? _b2 : "";
      }, headersById = this.indexChromeElements(this._headerL, ".slick-header-column", (element) => {
        var _a2;
        return (_a2 = element.dataset.id) != null ? _a2 : "";
      }), headerRowByIndex = this.indexChromeElements(this._headerRowL, ".slick-headerrow-column", columnIndexOf), footerRowByIndex = this.indexChromeElements(this._footerRowL, ".slick-footerrow-column", columnIndexOf), leftEdgeIndex = (_a = this.dockingLayout.left.filter((entry) => !entry.sticky).pop()) == null ? void 0 : _a.index, rightEdgeIndex = (_b = this.dockingLayout.right.find((entry) => !entry.sticky)) == null ? void 0 : _b.index, entries = this.columns.map((column, index) => {
        let docking = this.dockingByColumn.get(index), band = (docking == null ? void 0 : docking.band) || "center", usesStickyTransform = this.isStickyTransformColumn(index), header = headersById.get(String(column.id)), elements = [header, headerRowByIndex.get(String(index)), footerRowByIndex.get(String(index))].filter(Boolean), isLeftEdge = !usesStickyTransform && band === "left" && index === leftEdgeIndex;
        return this.dockingChromeByColumn.set(index, elements), elements.forEach((element) => {
          element.classList.toggle("slick-column-pinned-left", !usesStickyTransform && band === "left"), element.classList.toggle("slick-column-pinned-right", !usesStickyTransform && band === "right"), element.classList.toggle("slick-docking-chrome-right", !usesStickyTransform && band === "right"), element.classList.toggle("slick-column-pinned-left-edge", isLeftEdge), element.classList.toggle("slick-column-pinned-right-edge", !usesStickyTransform && band === "right" && index === rightEdgeIndex), usesStickyTransform || (this.clearStickyColumnTransform(element, "column"), element.classList.toggle("slick-column-sticky", !!(docking != null && docking.sticky))), element === header && (element.style.marginLeft = "", element.style.marginRight = "");
        }), { column, index, docking, band, usesStickyTransform, header, elements, isLeftEdge };
      }), horizontalBoxOf = (element) => {
        let style = getComputedStyle(element);
        return parseFloat(style.paddingLeft) + parseFloat(style.paddingRight) + parseFloat(style.borderLeftWidth) + parseFloat(style.borderRightWidth);
      }, measurements = entries.map(({ header, elements, isLeftEdge }) => {
        let headerOuterWidth = (header == null ? void 0 : header.getBoundingClientRect().width) || 0, horizontalBoxes = /* @__PURE__ */ new Map();
        elements.forEach((element) => {
          element !== header && horizontalBoxes.set(element, horizontalBoxOf(element));
        });
        let separatorWidth = 0;
        if (header && isLeftEdge) {
          let style = getComputedStyle(header);
          separatorWidth = parseFloat(this._options.rtl ? style.borderLeftWidth : style.borderRightWidth) || 0;
        }
        return { headerOuterWidth, horizontalBoxes, separatorWidth };
      });
      entries.forEach(({ column, index, docking, band, usesStickyTransform, header, elements }, position) => {
        let { headerOuterWidth, horizontalBoxes, separatorWidth } = measurements[position];
        elements.forEach((element) => {
          let isHeader = element === header;
          if (!isHeader) {
            let targetOuterWidth = headerOuterWidth || column.width || 0, isPinnedEdge = element.classList.contains("slick-column-pinned-left-edge") || element.classList.contains("slick-column-pinned-right-edge");
            element.style.boxSizing = isPinnedEdge ? "border-box" : "content-box", element.style.width = `${Math.max(0, isPinnedEdge ? targetOuterWidth : targetOuterWidth - (horizontalBoxes.get(element) || 0))}px`;
          }
          this.placeDockedChromeElement(element, isHeader, index, docking, band, usesStickyTransform, separatorWidth);
        });
      });
    }
    /** Collects the chrome elements under a root, keyed by column id or index. */
    indexChromeElements(root, selector, keyOf) {
      let elements = /* @__PURE__ */ new Map();
      return root == null || root.querySelectorAll(selector).forEach((element) => {
        let key = keyOf(element);
        key && !elements.has(key) && elements.set(key, element);
      }), elements;
    }
    /** Positions one header, header-row or footer element for its resolved docking band. */
    /**
     * Position a chrome element on the inline axis, so the same offsets describe a left-to-right
     * and a right-to-left grid. `start` is measured from the container's leading edge and `end`
     * from its trailing edge; either may be left unset.
     */
    setInlinePosition(element, start, end) {
      let startProperty = this._options.rtl ? "right" : "left", endProperty = this._options.rtl ? "left" : "right";
      element.style[startProperty] = start === null ? "auto" : start === "" ? "" : `${start}px`, element.style[endProperty] = end === null ? "auto" : end === "" ? "" : `${end}px`;
    }
    placeDockedChromeElement(element, isHeader, index, docking, band, usesStickyTransform, separatorWidth) {
      var _a;
      if (usesStickyTransform || !docking || band === "center") {
        let natural = this.usesStickyColumnTransformPath() && !((_a = this.columns[index]) != null && _a.pinned), start = this.dockingLayout.leftBaseWidth + ((natural ? docking == null ? void 0 : docking.naturalOffset : docking == null ? void 0 : docking.offset) || 0);
        element.style.removeProperty("--slick-docking-chrome-offset"), element.style.position = usesStickyTransform && !isHeader ? "absolute" : "", this.setInlinePosition(element, isHeader ? "" : start, isHeader ? "" : this.dockingLayout.contentWidth - start - ((docking == null ? void 0 : docking.width) || 0)), element.style.order = "0", element.style.transform = "", usesStickyTransform && this.applyStickyColumnTransform(element, index, "column");
        return;
      }
      if (band === "left") {
        element.style.position = isHeader ? "relative" : "absolute", this.setInlinePosition(element, isHeader ? "" : docking.offset, null), element.style.order = "0", isHeader && separatorWidth && (this._options.rtl ? element.style.marginLeft = `-${separatorWidth}px` : element.style.marginRight = `-${separatorWidth}px`), element.style.setProperty("--slick-docking-chrome-offset", "0px"), element.style.transform = "translateX(0px)";
        return;
      }
      element.style.position = "absolute", this.setInlinePosition(element, this.getTrailingDockedChromeInlineStart(element, docking), null), element.style.order = docking.sticky ? "0" : "1", element.style.setProperty("--slick-docking-chrome-offset", "0px"), element.style.transform = "translateX(0px)";
    }
    /** Move header/filter/footer cells to their current persistent docking bands. */
    syncDockingChromeRegions() {
      if (!this.usesDockingChromeRegions())
        return;
      let syncRegionSet = (root, regions, selector, getColumnIndex) => {
        !root || !regions || (Array.from(root.querySelectorAll(selector)).forEach((node) => {
          let element = node, columnIndex = getColumnIndex(element);
          if (columnIndex < 0 || columnIndex >= this.columns.length)
            return;
          let targetBand = this.isStickyTransformColumn(columnIndex) ? "center" : this.getColumnDockingBand(columnIndex), targetRegion = regions[targetBand];
          element.parentElement !== targetRegion && targetRegion.appendChild(element);
        }), Object.values(regions).forEach((region) => {
          let elements = Array.from(region.children).filter((element) => element.matches(selector)), sortedElements = [...elements].sort((a, b) => getColumnIndex(a) - getColumnIndex(b));
          elements.some((element, index) => element !== sortedElements[index]) && sortedElements.forEach((element) => region.appendChild(element));
        }));
      };
      syncRegionSet(
        this._headerL,
        this.dockingHeaderRegions,
        ".slick-header-column",
        (element) => this.getColumnIndex(element.dataset.id || "")
      ), syncRegionSet(this._headerRowL, this.dockingHeaderRowRegions, ".slick-headerrow-column", (element) => {
        let match = element.className.match(/(?:^|\s)l(\d+)(?:\s|$)/);
        return match ? Number(match[1]) : -1;
      }), syncRegionSet(this._footerRowL, this.dockingFooterRowRegions, ".slick-footerrow-column", (element) => {
        let match = element.className.match(/(?:^|\s)l(\d+)(?:\s|$)/);
        return match ? Number(match[1]) : -1;
      });
    }
    /**
     * Return the local CSS `left` coordinate that places a right-pinned chrome
     * cell at its visible viewport edge.
     */
    getTrailingDockedChromeInlineStart(element, docking) {
      var _a, _b;
      let chromeScroller = element.classList.contains("slick-headerrow-column") ? this._headerRowScrollerL : element.classList.contains("slick-footerrow-column") ? this._footerRowScrollerL : this._headerScrollerL, directParent = element.parentElement, chromeContainer = (directParent == null ? void 0 : directParent.style.display) === "contents" ? element.classList.contains("slick-headerrow-column") ? this._headerRowL : element.classList.contains("slick-footerrow-column") ? this._footerRowL : this._headerL : directParent, direction = this.getInlineDirection();
      if (!chromeScroller || !chromeContainer)
        return this.scrollLeft * direction + (((_a = this._viewportScrollContainerX) == null ? void 0 : _a.clientWidth) || this.viewportW) - this.dockingLayout.rightWidth + docking.offset;
      let scrollerRect = chromeScroller.getBoundingClientRect(), dockingViewportWidth = this.getViewportInnerWidth() || ((_b = this._viewportNode) == null ? void 0 : _b.clientWidth) || chromeScroller.clientWidth, scale = chromeScroller.offsetWidth ? scrollerRect.width / chromeScroller.offsetWidth : 1, containerRect = chromeContainer.getBoundingClientRect(), scrollerStart = direction > 0 ? scrollerRect.left : scrollerRect.right, containerStartInScroller = ((direction > 0 ? containerRect.left : containerRect.right) - scrollerStart) * direction / (scale || 1) + this.scrollLeft * direction;
      return dockingViewportWidth - this.dockingLayout.rightWidth + docking.offset - containerStartInScroller;
    }
    /** Removes the temporary styles used while measuring automatic header height. */
    clearAutoHeaderHeightStyles(headers) {
      headers.forEach((header) => {
        header.style.removeProperty("--slick-auto-header-height"), header.style.height = "";
      });
    }
    /** Applies the measured automatic header height to the supplied header elements. */
    setAutoHeaderHeightStyles(height, headers) {
      headers.forEach((header) => {
        header.style.setProperty("--slick-auto-header-height", `${height}px`), header.style.height = `${height}px`;
      });
    }
    /** Initializes the single-viewport layout and its optional docking scroller regions. */
    activateSingleViewportLayout() {
      var _a, _b;
      this._headerScroller = [this._headerScrollerL], this._headers = [this._headerL], this._headerRowScroller = [this._headerRowScrollerL], this._headerRows = [this._headerRowL], this._topPanelScrollers = [this._topPanelScrollerL], this._topPanels = [this._topPanelL], this._viewport = [this._viewportNode], this._canvas = [this._canvasNode], this.hasConfiguredDocking() && (this.createDockingChromeRegions(), this._container.classList.add("slick-docking-horizontal-scroll-proxy"), (_a = this._dockingHorizontalScroller) != null || (this._dockingHorizontalScroller = Utils.createDomElement(
        "div",
        { className: "slick-docking-horizontal-scroller", tabIndex: 0, ariaLabel: "Horizontal grid scroll" },
        this._contentRoot
      )), (_b = this._dockingHorizontalSpacer) != null || (this._dockingHorizontalSpacer = Utils.createDomElement(
        "div",
        { className: "slick-docking-horizontal-spacer" },
        this._dockingHorizontalScroller
      ))), this._footerRowL && (this._footerRowScroller = [this._footerRowScrollerL], this._footerRow = [this._footerRowL]);
    }
    /** Remove the proxy scrollbar and docking wrappers when all docking is cleared. */
    deactivateSingleViewportLayout() {
      var _a;
      this._bindingEventService.unbindAll("docking-horizontal-scroll"), (_a = this._dockingHorizontalScroller) == null || _a.remove(), this._dockingHorizontalScroller = void 0, this._dockingHorizontalSpacer = void 0, this._container.classList.remove("slick-docking-horizontal-scroll-proxy"), this.dockingHeaderRegions && (this.resetDockingChromeRegionSet(this._headerL, "slick-header-columns", "left"), this.dockingHeaderRegions = void 0), this.dockingHeaderRowRegions && (this.resetDockingChromeRegionSet(this._headerRowL, "slick-headerrow-columns", "left"), this.dockingHeaderRowRegions = void 0), this.dockingFooterRowRegions && this._footerRowL && (this.resetDockingChromeRegionSet(this._footerRowL, "slick-footerrow-columns", "left"), this.dockingFooterRowRegions = void 0), this.setScroller(), this.setOverflow();
    }
    /** Docking owns horizontal scroll through one dedicated scrollbar. */
    hasDockingHorizontalScroller() {
      return !!this._dockingHorizontalScroller;
    }
    /** Whether the grid needs the three-band chrome/row DOM. */
    hasConfiguredDocking() {
      return this.hasConfiguredColumnDocking() || this.hasConfiguredRowDocking();
    }
    /** Column docking is opt-in; ordinary grids retain the flat DOM. */
    hasConfiguredColumnDocking() {
      var _a;
      let configuredColumns = (_a = this._options.pinning) == null ? void 0 : _a.columns;
      return !!(this.normalizeColumnPinningReferences(configuredColumns == null ? void 0 : configuredColumns.left, "left", this.columns).length || this.normalizeColumnPinningReferences(configuredColumns == null ? void 0 : configuredColumns.right, "right", this.columns).length || this.columns.some((column) => !!column && (column.pinned || column.sticky)));
    }
    /** Whether chrome currently uses persistent docking wrappers. */
    usesDockingChromeRegions() {
      return !!this.dockingHeaderRegions;
    }
    /** Create stable left/center/right descendants without changing chrome layout. */
    createDockingChromeRegions() {
      this.dockingHeaderRegions = this.createDockingChromeRegionSet(this._headerL, "slick-header-columns"), this.dockingHeaderRowRegions = this.createDockingChromeRegionSet(this._headerRowL, "slick-headerrow-columns"), this._footerRowL && (this.dockingFooterRowRegions = this.createDockingChromeRegionSet(this._footerRowL, "slick-footerrow-columns"));
    }
    /** Clears a docking chrome region set and restores its requested side class. */
    resetDockingChromeRegionSet(root, className, side) {
      this.notifyChromeCellsDestroy(root, className), Utils.emptyElement(root), root.classList.remove("slick-docking-chrome", `${className}-root`, `${className}-center`, `${className}-right`, `${className}-left`), root.classList.add(`${className}-${side}`), root.classList.add(className);
    }
    /** Creates the left, center, and right descendants used by a docking chrome root. */
    /**
     * Fires the matching `onBefore*CellDestroy` event for every chrome cell still present in a
     * header, header-row or footer root. Called by the region helpers right before they empty
     * the root, so the events fire on the initial build, on lazy docking activation and on
     * deactivation alike.
     */
    notifyChromeCellsDestroy(root, className) {
      let cellSelector = className === "slick-header-columns" ? ".slick-header-column" : className === "slick-headerrow-columns" ? ".slick-headerrow-column" : ".slick-footerrow-column", destroyEvent = className === "slick-header-columns" ? this.onBeforeHeaderCellDestroy : className === "slick-headerrow-columns" ? this.onBeforeHeaderRowCellDestroy : this.onBeforeFooterRowCellDestroy;
      root.querySelectorAll(cellSelector).forEach((cell) => {
        let columnDef = Utils.storage.get(cell, "column");
        columnDef && this.triggerEvent(destroyEvent, { node: cell, column: columnDef, grid: this });
      });
    }
    createDockingChromeRegionSet(root, className) {
      this.notifyChromeCellsDestroy(root, className), Utils.emptyElement(root), root.classList.remove(className, `${className}-left`, `${className}-right`), root.classList.add("slick-docking-chrome", `${className}-root`);
      let createRegion = (band) => Utils.createDomElement(
        "div",
        {
          className: `${className} ${className}-${band}`,
          role: "presentation",
          style: { display: "contents" }
        },
        root
      );
      return { left: createRegion("left"), center: createRegion("center"), right: createRegion("right") };
    }
    /** Return the persistent chrome wrapper for a docking band. */
    getDockingChromeRegion(type, band) {
      let regions = type === "header" ? this.dockingHeaderRegions : type === "headerRow" ? this.dockingHeaderRowRegions : this.dockingFooterRowRegions, fallback = type === "header" ? this._headerL : type === "headerRow" ? this._headerRowL : this._footerRowL;
      return (regions == null ? void 0 : regions[band]) || fallback;
    }
    /** Whether row pinning or stickiness was configured. */
    hasConfiguredRowDocking() {
      var _a, _b, _c, _d, _e, _f;
      let pinnedRows = (_a = this._options.pinning) == null ? void 0 : _a.rows, stickyRows = this._options.stickyRows;
      return !!((_b = pinnedRows == null ? void 0 : pinnedRows.top) != null && _b.length || (_c = pinnedRows == null ? void 0 : pinnedRows.bottom) != null && _c.length || (_d = stickyRows == null ? void 0 : stickyRows.top) != null && _d.length || (_e = stickyRows == null ? void 0 : stickyRows.bottom) != null && _e.length || (_f = stickyRows == null ? void 0 : stickyRows.both) != null && _f.length);
    }
    /** Create the row overlay once for a configured row-docking grid. */
    ensureDockingOverlay() {
      return this._dockingOverlay || (this._dockingOverlay = Utils.createDomElement("div", { className: "slick-docking-overlay", role: "presentation" }), this._viewportNode.insertBefore(this._dockingOverlay, this._canvasNode)), this.initialized && (this.bindDockingOverlayEvents(), this._options.enableMouseWheelScrollHandler && !this.dockingOverlayMouseWheelBound && (this.slickMouseWheelInstances.push(
        MouseWheel({
          element: this._dockingOverlay,
          onMouseWheel: this.handleMouseWheel.bind(this)
        })
      ), this.dockingOverlayMouseWheelBound = !0)), this._dockingOverlay;
    }
    /** Bind the overlay's cell interactions consistently with the canvas. */
    bindDockingOverlayEvents() {
      if (!this._dockingOverlay || this._bindingEventService.getBoundedEvents().some((event) => event.groupName === "docking-overlay"))
        return;
      [
        ["keydown", this.handleKeyDown.bind(this)],
        ["click", this.handleClick.bind(this)],
        ["dblclick", this.handleDblClick.bind(this)],
        ["contextmenu", this.handleContextMenu.bind(this)],
        ["mouseover", this.handleCellMouseOver.bind(this)],
        ["mouseout", this.handleCellMouseOut.bind(this)]
      ].forEach(
        ([eventName, listener]) => this._bindingEventService.bind(this._dockingOverlay, eventName, listener, {}, "docking-overlay")
      );
    }
    /** Cancels the pending auto-scroll timer, if one is active. */
    clearAutoScrollTimer() {
      this._columnResizeAutoScrollTimer && (clearInterval(this._columnResizeAutoScrollTimer), this._columnResizeAutoScrollTimer = void 0);
    }
    /** Clears cached DOM references that must not survive a grid teardown. */
    clearInternalDomCaches() {
      this.activeCellNode = null, this.rowsCache = {}, this.postProcessedRows = {}, this.postProcessedCleanupQueue.length = 0;
    }
    /** Returns the visible column indexes in the source column array. */
    getVisibleColumnIndexes(columns = this.columns) {
      return columns.reduce((indexes, column, index) => (column && !column.hidden && indexes.push(index), indexes), []);
    }
    // General
    /** Triggers a SlickGrid event and returns its event-data wrapper. */
    triggerEvent(evt, args, e) {
      let sed = e || new SlickEventData(e, args), eventArgs = args || {};
      return eventArgs.grid = this, evt.notify(eventArgs, sed, this);
    }
    /**
     * Applies the unified permanent column pinning option. Column references may
     * be numeric edge shorthands, ids, or zero-based indexes; left pinning wins
     * if a reference appears in both lists.
     */
    applyColumnPinningOptions(columns) {
      var _a;
      let configuredColumns = (_a = this._options.pinning) == null ? void 0 : _a.columns;
      if (configuredColumns !== void 0) {
        let leftIndexes = new Set(this.normalizeColumnPinningReferences(configuredColumns.left, "left", columns)), rightIndexes = new Set(this.normalizeColumnPinningReferences(configuredColumns.right, "right", columns));
        columns.forEach((column, index) => {
          if (!column)
            return;
          this.pinningColumnsState.has(column.id) || this.pinningColumnsState.set(column.id, column.pinned);
          let isLeftPinned = leftIndexes.has(index), isRightPinned = rightIndexes.has(index);
          column.pinned = isLeftPinned ? "left" : isRightPinned ? "right" : null;
        });
        return;
      }
      columns.forEach((column) => {
        var _a2;
        if (!column || !this.pinningColumnsState.has(column.id))
          return;
        let originalPinned = (_a2 = this.pinningColumnsState.get(column.id)) != null ? _a2 : null;
        column.pinned = column.pinned === null && originalPinned !== null ? null : originalPinned, this.pinningColumnsState.delete(column.id);
      });
    }
    /** Resolve pinning options or column flags into visible indexes by edge. */
    getPinnedColumnIndexes(configuredColumns, columnDefinitions = this.columns) {
      var _a;
      let pinnedIndexes = /* @__PURE__ */ new Map(), configured = configuredColumns != null ? configuredColumns : (_a = this._options.pinning) == null ? void 0 : _a.columns;
      if (configured !== void 0) {
        let leftIndexes = this.normalizeColumnPinningReferences(configured.left, "left", columnDefinitions), rightIndexes = this.normalizeColumnPinningReferences(configured.right, "right", columnDefinitions);
        return leftIndexes.forEach((index) => {
          var _a2;
          (_a2 = columnDefinitions[index]) != null && _a2.hidden || pinnedIndexes.set(index, "left");
        }), rightIndexes.forEach((index) => {
          var _a2;
          !((_a2 = columnDefinitions[index]) != null && _a2.hidden) && !pinnedIndexes.has(index) && pinnedIndexes.set(index, "right");
        }), pinnedIndexes;
      }
      return columnDefinitions.forEach((column, index) => {
        !(column != null && column.hidden) && (column.pinned === "left" || column.pinned === "right") && pinnedIndexes.set(index, column.pinned);
      }), pinnedIndexes;
    }
    /**
     * Reject a pinning request, telling the host once. The alert repeats only when the caller
     * forces it, so a validation that runs on every render does not alert on every render.
     */
    rejectPinning(message, forceAlert) {
      let errorCallback = this._options.errorCallback;
      return (forceAlert || !this._invalidPinningAlerted) && errorCallback && (errorCallback(message), this._invalidPinningAlerted = !0), !1;
    }
    /** Keep a scrollable center column and reject bands that consume the viewport. */
    validatePinnedColumnIndexes(pinnedIndexes, forceAlert = !1, columns = this.columns) {
      var _a, _b;
      if (this._options.skipPinningValidation)
        return !0;
      if (!this.validateColspanPinningSequence(pinnedIndexes, forceAlert, columns))
        return !1;
      let visibleIndexes = this.getVisibleColumnIndexes(columns);
      if (visibleIndexes.length && visibleIndexes.every((index) => pinnedIndexes.has(index)))
        return this.rejectPinning(this._options.invalidColumnPinningPickerMessage, forceAlert);
      let widths = { left: 0, right: 0 };
      pinnedIndexes.forEach((side, index) => {
        let column = columns[index];
        if (!column || column.hidden)
          return;
        let { minWidth = 0, maxWidth = 0, width = this._options.defaultColumnWidth } = column, effectiveWidth = Math.max(width, minWidth);
        maxWidth > 0 && (effectiveWidth = Math.min(effectiveWidth, maxWidth)), widths[side] += effectiveWidth;
      });
      let viewportWidth = ((_a = this._viewportNode) == null ? void 0 : _a.clientWidth) || this.getViewportInnerWidth() || Utils.width(this._container) || 0, scrollbarWidth = this.viewportHasVScroll && ((_b = this.scrollbarDimensions) == null ? void 0 : _b.width) || 0, outerGridWidth = Utils.width(this._container) || 0, availablePinningWidth = Math.max(viewportWidth + scrollbarWidth, outerGridWidth);
      return viewportWidth > 0 && widths.left + widths.right >= availablePinningWidth ? this.rejectPinning(this._options.invalidColumnPinningWidthMessage, forceAlert) : !0;
    }
    /**
     * Every row index whose metadata may declare a colspan. Falls back to the rendered rows
     * when the dataset does not expose a length, so a custom data provider is never asked for
     * rows it has not been told about.
     */
    rowMetadataIndexes() {
      if (!("getItemMetadata" in this.data))
        return [];
      let length = this.getDataLength();
      return !isDefinedNumber(length) || length <= 0 ? Object.keys(this.rowsCache).map(Number) : Array.from({ length }, (_value, row) => row);
    }
    /** Reject only non-sequential pinning that would visually split a colspan. */
    validateColspanPinningSequence(pinnedIndexes, forceAlert = !1, columns = this.columns) {
      let visibleIndexes = this.getVisibleColumnIndexes(columns), previousBandOrder = 0;
      return visibleIndexes.every((index) => {
        let band = pinnedIndexes.get(index) || "center", bandOrder = band === "left" ? 0 : band === "center" ? 1 : 2;
        return bandOrder < previousBandOrder ? !1 : (previousBandOrder = bandOrder, !0);
      }) || !this.rowMetadataIndexes().some((row) => {
        let metadata = this.getItemMetadaWhenExists(row);
        return !(metadata != null && metadata.columns) || metadata.isGroup ? !1 : Object.entries(metadata.columns).some(([columnRef, columnMetadata]) => {
          let columnIndex = Number(columnRef), start = Number.isNaN(columnIndex) ? this.getColumnIndex(columnRef) : columnIndex, span = (columnMetadata == null ? void 0 : columnMetadata.colspan) === "*" ? columns.length - start : Number((columnMetadata == null ? void 0 : columnMetadata.colspan) || 1);
          if (!isDefinedNumber(start) || span <= 1)
            return !1;
          let end = Math.min(columns.length - 1, start + span - 1), firstBand;
          return visibleIndexes.some((index) => {
            if (index < start || index > end)
              return !1;
            let band = pinnedIndexes.get(index) || "center";
            return firstBand ? band !== firstBand : (firstBand = band, !1);
          });
        });
      }) ? !0 : this.rejectPinning(this._options.invalidColumnPinningSequenceMessage, forceAlert);
    }
    /** Merge a partial pinning update before validating it. */
    getProspectivePinnedColumnIndexes(incomingColumns) {
      var _a;
      let currentColumns = (_a = this._options.pinning) == null ? void 0 : _a.columns;
      return this.getPinnedColumnIndexes({
        left: incomingColumns.left !== void 0 ? incomingColumns.left : currentColumns == null ? void 0 : currentColumns.left,
        right: incomingColumns.right !== void 0 ? incomingColumns.right : currentColumns == null ? void 0 : currentColumns.right
      });
    }
    /**
     * Resolve column pinning references to raw column indexes. Numeric references are
     * indexes, never ids, and edge shorthands count visible columns only.
     */
    normalizeColumnPinningReferences(references, side, columns) {
      if (Array.isArray(references))
        return references.flatMap((reference) => {
          if (typeof reference == "number")
            return Number.isInteger(reference) && reference >= 0 && reference < columns.length ? [reference] : [];
          let index = columns.findIndex((column) => column && String(column.id) === reference);
          return index >= 0 ? [index] : [];
        });
      if (typeof references != "number" || !Number.isInteger(references) || references < 0)
        return [];
      let visibleIndexes = this.getVisibleColumnIndexes(columns), requestedCount = side === "left" ? references + 1 : references, count = Math.min(requestedCount, visibleIndexes.length);
      return count === 0 ? [] : side === "left" ? visibleIndexes.slice(0, count) : visibleIndexes.slice(-count);
    }
    /** Rebuild the virtual-rendering coordinates from the already-resolved docking layout. */
    updateColumnPositionCaches() {
      var _a, _b;
      this.columnPosLeft = [], this.columnPosRight = [];
      for (let i = 0, ii = this.columns.length; i < ii; i++)
        if (this.columns[i]) {
          let docked = this.dockingByColumn.get(i);
          if (!this.columns[i].hidden) {
            let offset = this.usesStickyColumnTransformPath() && !this.columns[i].pinned ? (docked == null ? void 0 : docked.naturalOffset) || 0 : (docked == null ? void 0 : docked.offset) || 0;
            this.columnPosLeft[i] = offset, this.columnPosRight[i] = offset + (this.columns[i].width || 0);
          }
        }
      for (let i = 0, ii = this.columns.length; i < ii; i++) {
        if (!this.columns[i] || !this.columns[i].hidden)
          continue;
        let previousVisible = i - 1, nextVisible = i + 1;
        for (; nextVisible < ii && ((_a = this.columns[nextVisible]) != null && _a.hidden); )
          nextVisible++;
        let previousBand = previousVisible >= 0 ? this.getColumnDockingBand(previousVisible) : void 0, nextBand = nextVisible < ii ? this.getColumnDockingBand(nextVisible) : void 0, band = (_b = previousBand != null ? previousBand : nextBand) != null ? _b : "center", boundary = previousBand === band ? this.columnPosRight[previousVisible] : nextBand === band ? this.columnPosLeft[nextVisible] : 0;
        for (; i < nextVisible; i++)
          this.columnPosLeft[i] = boundary != null ? boundary : 0, this.columnPosRight[i] = boundary != null ? boundary : 0;
      }
    }
    /** Return a colspan endpoint when its endpoint column is hidden. */
    getColumnRangeRight(index, startIndex = index) {
      var _a, _b, _c, _d, _e, _f, _g;
      if (!((_a = this.columns[index]) != null && _a.hidden))
        return (_b = this.columnPosRight[index]) != null ? _b : 0;
      let band = this.getColumnDockingBand(startIndex), nextVisible = index + 1;
      for (; nextVisible < this.columns.length && ((_c = this.columns[nextVisible]) != null && _c.hidden); )
        nextVisible++;
      if (nextVisible < this.columns.length && this.getColumnDockingBand(nextVisible) === band)
        return (_d = this.columnPosLeft[nextVisible]) != null ? _d : 0;
      let previousVisible = index - 1;
      for (; previousVisible >= 0 && ((_e = this.columns[previousVisible]) != null && _e.hidden); )
        previousVisible--;
      return previousVisible >= 0 && this.getColumnDockingBand(previousVisible) === band ? (_f = this.columnPosRight[previousVisible]) != null ? _f : 0 : (_g = this.columnPosRight[index]) != null ? _g : 0;
    }
    /** Apply one active sticky candidate without changing its DOM parent or box geometry. */
    applyStickyColumnTransform(element, columnIndex, type) {
      var _a, _b;
      let docking = this.dockingByColumn.get(columnIndex), isActive = !!(docking != null && docking.sticky) && docking.band !== "center", leftEdgeIndex = (_a = this.dockingLayout.left[this.dockingLayout.left.length - 1]) == null ? void 0 : _a.index, rightEdgeIndex = (_b = this.dockingLayout.right[0]) == null ? void 0 : _b.index;
      if (element.classList.toggle(`slick-${type}-pinned-left`, isActive && (docking == null ? void 0 : docking.band) === "left"), element.classList.toggle(`slick-${type}-pinned-right`, isActive && (docking == null ? void 0 : docking.band) === "right"), element.classList.toggle(`slick-${type}-sticky`, isActive), element.classList.toggle(`slick-${type}-sticky-left`, isActive && (docking == null ? void 0 : docking.band) === "left"), element.classList.toggle(`slick-${type}-sticky-right`, isActive && (docking == null ? void 0 : docking.band) === "right"), element.classList.toggle(`slick-${type}-sticky-left-edge`, isActive && (docking == null ? void 0 : docking.band) === "left" && columnIndex === leftEdgeIndex), element.classList.toggle(`slick-${type}-sticky-right-edge`, isActive && (docking == null ? void 0 : docking.band) === "right" && columnIndex === rightEdgeIndex), !isActive || !docking) {
        element.style.removeProperty("--slick-sticky-column-offset");
        return;
      }
      let offset = docking.band === "left" ? docking.offset - this.dockingLayout.leftBaseWidth - docking.naturalOffset : docking.offset - this.dockingLayout.rightWidth - this.dockingLayout.leftBaseWidth - docking.naturalOffset;
      element.style.setProperty("--slick-sticky-column-offset", `${offset * this.getInlineDirection()}px`);
    }
    /** Removes the transform applied to a column while it is temporarily sticky. */
    clearStickyColumnTransform(element, type) {
      element.classList.remove(
        `slick-${type}-sticky`,
        `slick-${type}-sticky-left`,
        `slick-${type}-sticky-right`,
        `slick-${type}-sticky-left-edge`,
        `slick-${type}-sticky-right-edge`
      ), element.style.removeProperty("--slick-sticky-column-offset");
    }
    /** Update only sticky candidates; all permanent-band and natural column geometry stays unchanged. */
    updateStickyColumnTransforms() {
      var _a;
      let stickyIndexes = this.columns.reduce((indexes, column, index) => (!column.hidden && this.isStickyTransformColumn(index) && indexes.push(index), indexes), []);
      for (let cacheEntry of Object.values(this.rowsCache)) {
        let rowNode = (_a = cacheEntry.rowNode) == null ? void 0 : _a[0];
        rowNode && (this.ensureCellNodesInRowsCache(+rowNode.dataset.row), stickyIndexes.forEach((index) => {
          let cell = cacheEntry.cellNodesByColumnIdx[index];
          cell && this.applyStickyColumnTransform(cell, index, "cell");
        }));
      }
      stickyIndexes.forEach(
        (index) => {
          var _a2;
          return (_a2 = this.dockingChromeByColumn.get(index)) == null ? void 0 : _a2.forEach((element) => this.applyStickyColumnTransform(element, index, "column"));
        }
      );
    }
    /** Recomputes the resolved left and right column docking layout. */
    refreshDockingLayout(scrollLeft = this.scrollLeft, preserveUnchanged = !1) {
      this.dockingRowRegionsActive = this.hasConfiguredDocking();
      let previousRevision = this.dockingLayout.revision;
      this.dockingController.setOptions(this._options.docking);
      let nextLayout = this.dockingController.resolveColumns(
        this.columns,
        // Column offsets are distances along the inline axis, so the scroll position has to be
        // one too. A right-to-left browser reports scrollLeft as a negative physical offset.
        scrollLeft * this.getInlineDirection(),
        // Sticky thresholds use the body viewport's visible width, which excludes the
        // vertical scrollbar gutter.
        this.getViewportInnerWidth() || this.viewportW || Utils.width(this._container) || 0,
        // The bands are named for the reading order, not for the screen: the `left` band is the
        // leading one and renders at the right edge of a right-to-left grid. `sticky: true`
        // therefore means the leading band in both directions.
        "left"
      );
      if (preserveUnchanged && nextLayout.revision === previousRevision)
        return !1;
      this.dockingLayout = nextLayout, this.dockingByColumn.clear();
      for (let entry of [...this.dockingLayout.left, ...this.dockingLayout.center, ...this.dockingLayout.right])
        this.dockingByColumn.set(entry.index, entry);
      return this.dockingLayout.revision !== previousRevision;
    }
    /** Returns the resolved docking band for a column index. */
    getColumnDockingBand(columnIndex) {
      var _a;
      return ((_a = this.dockingByColumn.get(columnIndex)) == null ? void 0 : _a.band) || "center";
    }
    /** Returns whether any visible column is currently docked. */
    hasDockedColumns() {
      return this.dockingLayout.left.length > 0 || this.dockingLayout.right.length > 0;
    }
    /** The single-viewport renderer exposes all three row regions. */
    usesDockingRowRegions() {
      return this.dockingRowRegionsActive && !!this._dockingHorizontalScroller;
    }
    /** Returns the stable identity used to track a rendered data row. */
    getRowIdentity(row) {
      let item = this.getDataItem(row), idProperty = this.getDataViewIdProperty();
      if (item && typeof item == "object") {
        let id = item[idProperty];
        if (typeof id == "number" || typeof id == "string")
          return id;
      }
      return row;
    }
    /** Resolves a row identity to its current data index for docking calculations. */
    resolveDockingRowIndex(reference) {
      let isIdReference = typeof reference == "object" && reference !== null, cacheKey = isIdReference ? `id:${reference.id}` : reference;
      if (this.dockingRowIndexByReference.has(cacheKey))
        return this.dockingRowIndexByReference.get(cacheKey);
      if (!isIdReference && typeof reference == "number")
        return Number.isInteger(reference) && reference >= 0 && reference < this.getDataLength() ? (this.dockingRowIndexByReference.set(cacheKey, reference), reference) : void 0;
      let id = isIdReference ? reference.id : reference, getRowById = this.data.getRowById, dataViewRow = getRowById == null ? void 0 : getRowById.call(this.data, id);
      if (dataViewRow !== void 0)
        return this.dockingRowIndexByReference.set(cacheKey, dataViewRow), dataViewRow;
      let idProperty = this.getDataViewIdProperty();
      if (Array.isArray(this.data)) {
        let index = this.data.findIndex((item) => item && typeof item == "object" && item[idProperty] === id), row = index >= 0 ? index : void 0;
        return this.dockingRowIndexByReference.set(cacheKey, row), row;
      }
      this.dockingRowIndexByReference.set(cacheKey, void 0);
    }
    /** Resolves a list of row references to the row indexes the docking controller works with. */
    resolveDockingRowIndexes(references) {
      return (references || []).map((reference) => this.resolveDockingRowIndex(reference)).filter(isDefinedNumber);
    }
    /** Returns the active DataView id property, falling back to `id`. */
    getDataViewIdProperty() {
      var _a;
      let dataView = this.data;
      return ((_a = dataView.getIdPropertyName) == null ? void 0 : _a.call(dataView)) || "id";
    }
    /** Recomputes top, center, and bottom row docking for the current scroll position. */
    refreshRowDockingLayout(scrollTop = this.scrollTop, rebuildReferences = !1) {
      var _a, _b, _c, _d, _e, _f, _g, _h;
      rebuildReferences && this.dockingRowIndexByReference.clear();
      let permanentRows = {
        top: this.resolveDockingRowIndexes((_b = (_a = this._options.pinning) == null ? void 0 : _a.rows) == null ? void 0 : _b.top),
        bottom: this.resolveDockingRowIndexes((_d = (_c = this._options.pinning) == null ? void 0 : _c.rows) == null ? void 0 : _d.bottom)
      }, stickyRows = {
        top: this.resolveDockingRowIndexes((_e = this._options.stickyRows) == null ? void 0 : _e.top),
        bottom: this.resolveDockingRowIndexes((_f = this._options.stickyRows) == null ? void 0 : _f.bottom),
        both: this.resolveDockingRowIndexes((_g = this._options.stickyRows) == null ? void 0 : _g.both)
      }, references = [...permanentRows.top, ...permanentRows.bottom, ...stickyRows.top, ...stickyRows.bottom, ...stickyRows.both], rows = Array.from(new Set(references)).map(
        (index) => ({
          height: this.getRowHeight(index),
          id: this.getRowIdentity(index),
          index,
          top: this.getRowPosition(index)
        })
      ), previousRevision = this.rowDockingLayout.revision;
      this.rowDockingLayout = this.dockingController.resolveRows(
        rows,
        scrollTop + this.offset,
        ((_h = this._viewportScrollContainerY) == null ? void 0 : _h.clientHeight) || this.viewportH,
        permanentRows,
        stickyRows
      ), this.dockingByRow.clear();
      for (let entry of [...this.rowDockingLayout.top, ...this.rowDockingLayout.center, ...this.rowDockingLayout.bottom])
        this.dockingByRow.set(entry.index, entry);
      let hasConfiguredRowDocking = this.hasConfiguredRowDocking();
      return hasConfiguredRowDocking && this.ensureDockingOverlay(), this.syncDockedRowContainers(), !hasConfiguredRowDocking && this._dockingOverlay && (this._bindingEventService.unbindAll("docking-overlay"), this._dockingOverlay.remove(), this._dockingOverlay = void 0, this.dockingOverlayMouseWheelBound = !1), this.rowDockingLayout.revision !== previousRevision;
    }
    /** Keep permanent/active docked rows outside the native scrolling canvas. */
    syncDockedRowContainers() {
      if (!this._dockingOverlay || !this._canvasNode || !this._viewportNode)
        return;
      let layout = this.rowDockingLayout, signature = `${layout.revision}:${layout.topHeight}:${layout.bottomHeight}:${this.scrollLeft}:${this._viewportNode.clientHeight}`;
      Object.entries(this.rowsCache).forEach(([rowId, cacheEntry]) => {
        var _a, _b;
        let row = Number(rowId), rowNode = (_a = cacheEntry.rowNode) == null ? void 0 : _a[0];
        if (!rowNode)
          return;
        let dockingBand = (_b = this.dockingByRow.get(row)) == null ? void 0 : _b.band, target = dockingBand && dockingBand !== "center" ? this._dockingOverlay : this._canvasNode;
        if (rowNode.parentElement !== target)
          target.appendChild(rowNode);
        else if (cacheEntry.dockingSyncSignature === signature)
          return;
        cacheEntry.dockingSyncSignature = signature, this.applyRowTopOffset(rowNode, row);
      });
    }
    /** Return visible columns currently docked at an edge, including active sticky columns. */
    getPinnedColumns(side) {
      return (side ? this.dockingLayout[side] : [...this.dockingLayout.left, ...this.dockingLayout.right]).map((entry) => this.columns[entry.index]).filter(Boolean);
    }
    /** Permanently pin/unpin a column and rebuild the three-region row layout. */
    setColumnPinning(columnId, pinned) {
      var _a;
      let column = this.getColumnById(columnId);
      if (!column || column.pinned === pinned)
        return;
      let columnIndex = this.getColumnIndex(column.id);
      if (!isDefinedNumber(columnIndex))
        return;
      this._invalidPinningAlerted = !1;
      let prospectivePinnedIndexes = this.getPinnedColumnIndexes();
      if (pinned ? prospectivePinnedIndexes.set(columnIndex, pinned) : prospectivePinnedIndexes.delete(columnIndex), !!this.validatePinnedColumnIndexes(prospectivePinnedIndexes, !0)) {
        if (column.pinned = pinned, ((_a = this._options.pinning) == null ? void 0 : _a.columns) !== void 0) {
          let idsOf = (references, side) => this.normalizeColumnPinningReferences(references, side, this.columns).filter((index) => index !== columnIndex).map((index) => String(this.columns[index].id)), left = idsOf(this._options.pinning.columns.left, "left"), right = idsOf(this._options.pinning.columns.right, "right");
          pinned === "left" ? left.push(String(column.id)) : pinned === "right" && right.push(String(column.id)), this._options.pinning.columns = { left, right };
        }
        this.dockingController.reset(), this.updateColumns();
      }
    }
    /** Make a center column sticky at one or both edges, or disable its sticky policy. */
    setColumnStickiness(columnId, sticky) {
      let column = this.getColumnById(columnId);
      !column || column.sticky === sticky || (column.sticky = sticky, this.dockingController.reset(), this.updateColumns());
    }
    /** Returns an array of every data object, unless you're using DataView in which case it returns a DataView object. */
    getData() {
      return this.data;
    }
    /**
     * Returns a representative row height in pixels for converting a row-count budget (e.g.
     * `docking.minCenterRowCount`) into pixels. In variable row height mode this is the average
     * indexed row height; otherwise it is the configured `rowHeight`.
     */
    getEstimatedRowHeight() {
      return this._options.enableVariableRowHeight && this.rowPositionIndexer && this.rowPositionIndexer.count > 0 ? this.rowPositionIndexer.top(this.rowPositionIndexer.count) / this.rowPositionIndexer.count : this._options.rowHeight;
    }
    /** Height occupied by permanent top-pinned rows. */
    getTopPinnedRowsHeight() {
      return this.rowDockingLayout.top.filter((entry) => !entry.sticky).reduce((height, entry) => height + entry.height, 0);
    }
    /** Returns the rendered top position of a row after accounting for pinned rows. */
    getRenderedRowTop(row) {
      return this.getRowTop(row) + this.rowDockingLayout.top.reduce((offset, entry) => offset + (!entry.sticky && entry.index >= row ? entry.height : 0), 0) - this.rowDockingLayout.bottom.reduce((offset, entry) => offset + (!entry.sticky && entry.index < row ? entry.height : 0), 0);
    }
    /**
     * Whether a row hosts a rowspan. A spanning cell may be outside the current
     * horizontal render range and therefore not be present in the row DOM yet, so
     * the row metadata is inspected as well; otherwise the row can keep a
     * translateY stacking context and a later-rendered span cell will paint
     * underneath hovered or odd rows. Covered rows are detected separately in
     * applyRowTopOffset so the whole span stays out of any transform stacking context.
     */
    isRowSpanHost(rowNode, row) {
      if (!this._options.enableCellRowSpan)
        return !1;
      if (rowNode.querySelector(".slick-cell.rowspan"))
        return !0;
      let rowMetadata = this.getItemMetadaWhenExists(row);
      return !!(rowMetadata != null && rowMetadata.columns) && this.columns.some((column, index) => {
        var _a, _b;
        let columnMetadata = ((_a = rowMetadata.columns) == null ? void 0 : _a[column.id]) || ((_b = rowMetadata.columns) == null ? void 0 : _b[index]);
        return Number((columnMetadata == null ? void 0 : columnMetadata.rowspan) || 1) > 1;
      });
    }
    /** Position a row, keeping RowSpan hosts and covered rows `top`-positioned (no transform stacking context). */
    applyRowTopOffset(rowNode, row) {
      var _a, _b, _c, _d, _e;
      let rowDocking = this.dockingByRow.get(row), top = this.getRenderedRowTop(row);
      if ((rowDocking == null ? void 0 : rowDocking.band) === "top")
        top = rowDocking.offset;
      else if ((rowDocking == null ? void 0 : rowDocking.band) === "bottom") {
        let viewportHeight = ((_a = this._viewportScrollContainerY) == null ? void 0 : _a.clientHeight) || this.viewportH;
        top = Math.max(this.rowDockingLayout.topHeight, viewportHeight - this.rowDockingLayout.bottomHeight) + rowDocking.offset;
      }
      rowNode.classList.toggle("slick-row-pinned-top", (rowDocking == null ? void 0 : rowDocking.band) === "top"), rowNode.classList.toggle("slick-row-pinned-bottom", (rowDocking == null ? void 0 : rowDocking.band) === "bottom"), rowNode.classList.toggle(
        "slick-row-pinned-top-edge",
        (rowDocking == null ? void 0 : rowDocking.band) === "top" && ((_b = this.rowDockingLayout.top[this.rowDockingLayout.top.length - 1]) == null ? void 0 : _b.index) === row
      ), rowNode.classList.toggle(
        "slick-row-pinned-bottom-edge",
        (rowDocking == null ? void 0 : rowDocking.band) === "bottom" && ((_c = this.rowDockingLayout.bottom[0]) == null ? void 0 : _c.index) === row
      ), rowNode.classList.toggle("slick-row-sticky", !!(rowDocking != null && rowDocking.sticky));
      let cacheEntry = this.rowsCache[row], hasRowSpan = (_d = cacheEntry == null ? void 0 : cacheEntry.rowSpanHost) != null ? _d : this.isRowSpanHost(rowNode, row), intersectsRowSpan = (_e = cacheEntry == null ? void 0 : cacheEntry.rowSpanIntersect) != null ? _e : hasRowSpan || !!this._options.enableCellRowSpan && this.getRowSpanIntersect(row) !== null;
      cacheEntry && (cacheEntry.rowSpanHost = hasRowSpan, cacheEntry.rowSpanIntersect = intersectsRowSpan);
      let useTransform = !intersectsRowSpan;
      rowNode.classList.toggle("slick-rowspan", intersectsRowSpan), useTransform ? (rowNode.style.top = "", rowNode.style.transform = `translateY(${Math.round(top)}px)`) : (rowNode.style.top = `${Math.round(top)}px`, rowNode.style.transform = "");
    }
    /**
     * When permanent top/bottom pinned rows leave less than `docking.minCenterRowCount` rows for
     * the scrollable centre band, grow the container via `min-height` so both stay visible.
     */
    enforceMinCenterRowBudget() {
      var _a;
      if (this._options.autoHeight)
        return;
      let minCenterRowCount = Math.max(0, ((_a = this._options.docking) == null ? void 0 : _a.minCenterRowCount) || 0);
      if (!minCenterRowCount || !this.rowDockingLayout.top.length && !this.rowDockingLayout.bottom.length)
        return;
      let permanentHeight = (entries) => entries.filter((entry) => !entry.sticky).reduce((height, entry) => height + entry.height, 0), shortfall = permanentHeight(this.rowDockingLayout.top) + permanentHeight(this.rowDockingLayout.bottom) + minCenterRowCount * this.getEstimatedRowHeight() - this.viewportH;
      shortfall > 0 && (this._container.style.minHeight = `${this._container.getBoundingClientRect().height + shortfall}px`, this.getViewportHeight());
    }
    /**
     * Size the sticky docked-row layer to the full canvas width without taking
     * layout height. The viewport clips its horizontal overflow and paints its
     * native scrollbar above the layer.
     */
    updateDockingOverlayDimensions() {
      if (!this._dockingOverlay || !this._viewportNode)
        return;
      this._dockingOverlay.style.top = "0px", this._dockingOverlay.style.insetInlineStart = "0px", this._dockingOverlay.style.insetInlineEnd = "auto", this._dockingOverlay.style.left = "", this._dockingOverlay.style.right = "";
      let overlayWidth = Math.max(this.canvasWidth, this.dockingLayout.contentWidth, this._viewportNode.clientWidth);
      this._dockingOverlay.style.width = `${overlayWidth}px`, this._dockingOverlay.style.height = "0px";
    }
    /** Keep the single horizontal scrollbar aligned with the vertical body viewport. */
    updateDockingHorizontalScrollerDimensions() {
      if (!this._dockingHorizontalScroller || !this._dockingHorizontalSpacer || !this._viewportNode)
        return;
      let scrollbarHeight = this.getDockingScrollbarHeight(), viewportWidth = this._viewportNode.clientWidth, verticalScrollbarWidth = Math.max(0, this._viewportNode.offsetWidth - viewportWidth), contentWidth = this.dockingLayout.contentWidth || this.canvasWidth, hasHorizontalOverflow = contentWidth > viewportWidth;
      this._dockingHorizontalScroller.style.width = `${viewportWidth}px`, this.dockingHorizontalScrollbarReserved = hasHorizontalOverflow && scrollbarHeight > 0, this._dockingHorizontalScroller.style.height = hasHorizontalOverflow ? `${scrollbarHeight}px` : "0px", this._dockingHorizontalSpacer.style.width = `${Math.max(contentWidth, viewportWidth)}px`, this._container.style.setProperty("--slick-docking-viewport-width", `${this._viewportNode.clientWidth}px`), this._container.style.setProperty("--slick-docking-vertical-scrollbar-width", `${verticalScrollbarWidth}px`), this.syncDockingScrollOffsetVariable();
      let direction = this.getInlineDirection();
      this._container.style.setProperty("--slick-docking-direction", `${direction}`), this._container.style.setProperty(
        "--slick-docking-right-offset",
        `${direction * (this._dockingHorizontalScroller.clientWidth - this.dockingLayout.contentWidth)}px`
      ), this._container.style.setProperty(
        "--slick-docking-row-right-offset",
        `${direction * (this._dockingHorizontalScroller.clientWidth - this.getDockingRenderedWidth())}px`
      );
    }
    /** Firefox/Linux may report zero for overlay scrollbar metrics. Keep the proxy track measurable. */
    getDockingScrollbarHeight() {
      return this.scrollbarDimensions ? this.scrollbarDimensions.height || DEFAULT_DOCKING_SCROLLBAR_HEIGHT : this.measureScrollbar().height || DEFAULT_DOCKING_SCROLLBAR_HEIGHT;
    }
    /** Returns the cell elements belonging to a row, including its docking regions. */
    getRowCellChildren(rowNode) {
      let children = Array.from(rowNode.children), cellChildren = (nodes) => nodes.filter((node) => node.classList.contains("slick-cell") && !node.classList.contains("slick-cell-colspan-part"));
      if (!rowNode.classList.contains("slick-row-docked"))
        return cellChildren(children);
      let regions = children.filter((node) => node.matches(".slick-pinned-left-cells, .slick-scrolling-cells, .slick-pinned-right-cells"));
      return [...cellChildren(children), ...cellChildren(regions.flatMap((region) => Array.from(region.children)))];
    }
    /** Determines whether a group cell spans the remaining visible columns. */
    isFullWidthGroupCell(metadata, columnMetadata, columnIdx, colspan) {
      let configuredColspan = columnMetadata == null ? void 0 : columnMetadata.colspan;
      return !!(metadata != null && metadata.isGroup) && configuredColspan !== void 0 && (configuredColspan === "*" || Number(configuredColspan) >= this.columns.length - columnIdx) && colspan >= this.columns.length - columnIdx;
    }
    /** Returns the row region that should contain a cell for its resolved docking band. */
    getRowDockingRegion(rowNode, columnIdx, regions) {
      if (rowNode.classList.contains("slick-row-full-width-group") || !regions && !rowNode.classList.contains("slick-row-docked"))
        return rowNode;
      let docking = this.dockingByColumn.get(columnIdx), band = this.isStickyTransformColumn(columnIdx) ? "center" : (docking == null ? void 0 : docking.band) || "center";
      if (regions)
        return regions[band];
      let selector = band === "left" ? ".slick-pinned-left-cells" : band === "right" ? ".slick-pinned-right-cells" : ".slick-scrolling-cells";
      return rowNode.querySelector(`:scope > ${selector}`) || rowNode;
    }
    /** Toggles the active state of the rendered fragments for a spanning cell. */
    toggleCellSpanFragmentsActive(row, cell, active) {
      var _a, _b, _c;
      (_c = (_b = (_a = this.rowsCache[row]) == null ? void 0 : _a.cellSpanFragments) == null ? void 0 : _b[cell]) == null || _c.forEach((fragment) => fragment.classList.toggle("active", active));
    }
    /** Splits a colspan into contiguous left, center, and right docking segments. */
    getColspanSegments(cell, colspan) {
      var _a;
      let segments = [], end = Math.min(this.columns.length - 1, cell + colspan - 1);
      for (let index = cell; index <= end; index++) {
        if ((_a = this.columns[index]) != null && _a.hidden)
          continue;
        let band = this.getColumnDockingBand(index), previous = segments[segments.length - 1];
        (previous == null ? void 0 : previous.band) === band ? previous.end = index : segments.push({ start: index, end: index, band });
      }
      return segments;
    }
    /** Appends the DOM fragments required to render a cell across docking segments. */
    appendColspanFragments(row, cell, host, segments, deferToRow) {
      var _a, _b;
      host.classList.add("slick-cell-colspan-crossing-docking"), (_b = ((_a = this.rowsCache[row].rowNode) == null ? void 0 : _a[0]) || host.closest(".slick-row")) == null || _b.classList.add("slick-row-colspan-crossing-docking");
      let fragments = segments.slice(1).map((segment, index, allFragments) => {
        var _a2;
        let fragment = host.cloneNode(!1);
        return fragment.style.width = "", fragment.classList.add("slick-cell-colspan-part"), fragment.appendChild(this.createColspanContinuationContent(host)), fragment.classList.toggle("slick-cell-colspan-end", index === allFragments.length - 1), fragment.classList.toggle("slick-cell-colspan-shared-edge", this._options.rtl || index < allFragments.length - 1), fragment.classList.remove("slick-cell-pinned-left", "slick-cell-pinned-right", "slick-cell-sticky"), segment.band !== "center" && (fragment.classList.add(`slick-cell-pinned-${segment.band}`), (_a2 = this.dockingByColumn.get(segment.start)) != null && _a2.sticky && fragment.classList.add("slick-cell-sticky")), fragment.setAttribute("aria-hidden", "true"), fragment.setAttribute("role", "presentation"), fragment.removeAttribute("aria-describedby"), fragment.removeAttribute("aria-colindex"), fragment.removeAttribute("aria-colspan"), fragment.removeAttribute("aria-rowspan"), fragment.removeAttribute("tabindex"), fragment;
      });
      host.classList.toggle("slick-cell-colspan-shared-edge", !this._options.rtl), this.rowsCache[row].cellSpanFragments[cell] = fragments, this.rowsCache[row].cellSpanSegments[cell] = segments, this.updateColspanFragmentGeometry(host, segments, fragments);
      let regions = this.rowsCache[row].cellRegions;
      fragments.forEach((fragment, index) => {
        var _a2;
        deferToRow ? (_a2 = host.parentElement) == null || _a2.insertBefore(fragment, host) : this.getRowDockingRegion(host.closest(".slick-row"), segments[index + 1].start, regions).appendChild(fragment);
      });
    }
    /**
     * Builds the offsettable copy of a span host's content that a continuation renders.
     * The copy is presentational: the host keeps the accessible role, the value and the
     * event wiring, so the clone is marked hidden from assistive technology.
     */
    createColspanContinuationContent(host) {
      let content = document.createElement("div");
      return content.className = "slick-cell-colspan-part-content", content.setAttribute("aria-hidden", "true"), Array.from(host.childNodes).forEach((node) => content.appendChild(node.cloneNode(!0))), content;
    }
    /** Re-copies a span host's content into its continuations after the cell is re-rendered. */
    refreshColspanContinuations(row, cell) {
      var _a, _b, _c;
      let cacheEntry = this.rowsCache[row], fragments = (_a = cacheEntry == null ? void 0 : cacheEntry.cellSpanFragments) == null ? void 0 : _a[cell], host = (_b = cacheEntry == null ? void 0 : cacheEntry.cellNodesByColumnIdx) == null ? void 0 : _b[cell];
      if (!(fragments != null && fragments.length) || !host)
        return;
      fragments.forEach((fragment) => {
        var _a2;
        (_a2 = fragment.querySelector(":scope > .slick-cell-colspan-part-content")) == null || _a2.remove(), fragment.appendChild(this.createColspanContinuationContent(host));
      });
      let segments = (_c = cacheEntry.cellSpanSegments) == null ? void 0 : _c[cell];
      segments != null && segments.length && this.updateColspanFragmentGeometry(host, segments, fragments);
    }
    /** Recalculates the inline geometry of an already-rendered cross-band colspan. */
    updateColspanFragmentGeometry(host, segments, fragments) {
      let widthOf = (segment) => {
        var _a, _b;
        return ((_a = this.columnPosRight[segment.end]) != null ? _a : 0) - ((_b = this.columnPosLeft[segment.start]) != null ? _b : 0);
      }, spanWidth = segments.reduce((width, segment) => width + widthOf(segment), 0);
      host.style.width = `${widthOf(segments[0])}px`, host.style[this._options.rtl ? "left" : "right"] = "auto";
      let consumedWidth = widthOf(segments[0]);
      fragments.forEach((fragment, index) => {
        var _a, _b;
        let segment = segments[index + 1];
        if (!segment)
          return;
        let content = fragment.querySelector(":scope > .slick-cell-colspan-part-content");
        content && (content.style.width = `${spanWidth}px`, content.style.marginInlineStart = `-${consumedWidth}px`), consumedWidth += widthOf(segment);
        let bandWidth = this.getDockingRenderedWidths()[segment.band], left = (_a = this.columnPosLeft[segment.start]) != null ? _a : 0, right = (_b = this.columnPosRight[segment.end]) != null ? _b : left;
        this._options.rtl ? (fragment.style.right = `${left}px`, fragment.style.left = `${Math.max(0, bandWidth - right)}px`) : (fragment.style.left = `${left}px`, fragment.style.right = `${Math.max(0, bandWidth - right)}px`);
      });
    }
    /** Refreshes geometry for all rendered colspans after column widths change. */
    updateRenderedColspanFragmentGeometry() {
      Object.entries(this.rowsCache).forEach(([rowId, cacheEntry]) => {
        Object.keys(cacheEntry.cellSpanFragments).length && (this.ensureCellNodesInRowsCache(Number(rowId)), Object.entries(cacheEntry.cellSpanFragments).forEach(([cellIndex, fragments]) => {
          let cell = Number(cellIndex), segments = cacheEntry.cellSpanSegments[cell];
          if (!(segments != null && segments.length) || !fragments.length)
            return;
          let host = cacheEntry.cellNodesByColumnIdx[cell];
          host && this.updateColspanFragmentGeometry(host, segments, fragments);
        }));
      });
    }
    /** Forward legacy chrome/body scroll offsets to the single docking scrollbar. */
    forwardDockingHorizontalScroll(source) {
      if (!this.hasDockingHorizontalScroller() || !source || source === this._viewportScrollContainerX)
        return !1;
      let scrollLeft = source.scrollLeft;
      return scrollLeft === 0 ? !1 : (this.clearDockingNativeHorizontalScrollOffsets(), this._viewportScrollContainerX.scrollLeft += scrollLeft, !0);
    }
    /** Reset inactive horizontal scroll containers in proxy mode. */
    clearDockingNativeHorizontalScrollOffsets() {
      if (!this.hasDockingHorizontalScroller())
        return;
      let scrollOwner = this._viewportScrollContainerX;
      (/* @__PURE__ */ new Set([
        this._viewportNode,
        this._headerScrollerL,
        this._headerRowScrollerL,
        this._footerRowScrollerL,
        this._preHeaderPanelScroller,
        this._topHeaderPanelScroller
      ])).forEach((element) => {
        element && element !== scrollOwner && element.scrollLeft !== 0 && (element.scrollLeft = 0);
      });
    }
    /**
     * Queue a render for the next paint. Rendering missing centre cells synchronously from the
     * scroll handler can delay the already-updated header transform by a frame; sticky layout
     * resolution is queued the same way so both resolve in one paint cycle.
     */
    enqueueSingleViewportRender() {
      if (this.singleViewportRenderTimer !== void 0)
        return;
      let render = () => {
        this.singleViewportRenderTimer = void 0, this.render();
      };
      this.singleViewportRenderTimer = this.scheduleAnimationFrame(render);
    }
    /** Cancels a render scheduled for the single-viewport layout. */
    cancelSingleViewportRender() {
      this.cancelScheduledAnimationFrame(this.singleViewportRenderTimer), this.singleViewportRenderTimer = void 0;
    }
    /** Schedules a callback using animation frames with a timer fallback. */
    scheduleAnimationFrame(callback) {
      if (typeof requestAnimationFrame == "function")
        return requestAnimationFrame(callback);
      let timeoutId = setTimeout(() => {
        this.animationFrameTimeouts.delete(timeoutId), callback(Date.now());
      }, 16);
      return this.animationFrameTimeouts.add(timeoutId), timeoutId;
    }
    /** Cancels a callback scheduled by scheduleAnimationFrame. */
    cancelScheduledAnimationFrame(frame) {
      var _a;
      frame !== void 0 && (this.animationFrameTimeouts.delete(frame) ? clearTimeout(frame) : (_a = globalThis.cancelAnimationFrame) == null || _a.call(globalThis, frame));
    }
    /** Whether the current column definitions contain scroll-activated sticky candidates. */
    hasStickyColumns() {
      return this.columns.some((column, index) => !column.hidden && this.isStickyTransformColumn(index));
    }
    /**
     * The proxy scroller exposes its horizontal position as a CSS variable, so sticky
     * candidates can stay in the centre DOM and move on the compositor. Native scrolling keeps
     * the established band transition. Right-to-left grids use the same path: the offsets that
     * point at a trailing edge carry the reading direction through
     * `--slick-docking-direction`.
     */
    usesStickyColumnTransformPath() {
      return !!this._dockingHorizontalScroller;
    }
    /** A column takes the sticky transform path only while it is not permanently pinned. */
    isStickyTransformColumn(columnIndex) {
      let column = this.columns[columnIndex];
      return this.usesStickyColumnTransformPath() && !!(column != null && column.sticky) && !column.pinned;
    }
    /** +1 when the inline axis runs left to right, -1 when it runs right to left. */
    getInlineDirection() {
      return this._options.rtl ? -1 : 1;
    }
    /**
     * Resolve sticky columns at most once per animation frame. The horizontal
     * scrollbar and compositor transforms remain immediate; only the relatively
     * expensive band transition is deferred.
     */
    enqueueStickyColumnLayout() {
      if (this.stickyColumnLayoutFrame !== void 0)
        return;
      let update = () => {
        this.stickyColumnLayoutFrame = void 0, !(!this.initialized || !this.usesStickyColumnTransformPath()) && this.refreshDockingLayout(this.scrollLeft, !0) && (this.updateStickyColumnTransforms(), this.enqueueSingleViewportRender());
      };
      this.stickyColumnLayoutFrame = this.scheduleAnimationFrame(update);
    }
    // Interactivity
    /** Handles keyboard navigation and publishes the grid key-down event. */
    handleKeyDown(e) {
      var _a, _b, _c;
      let handled = this.triggerEvent(this.onKeyDown, { row: this.activeRow, cell: this.activeCell }, e).isImmediatePropagationStopped();
      if (!handled && !e.shiftKey && !e.altKey) {
        if (this._options.editable && ((_a = this.currentEditor) != null && _a.keyCaptureList) && this.currentEditor.keyCaptureList.indexOf(e.which) > -1)
          return;
        e.ctrlKey && e.key === "Home" ? this.navigateTopStart() : e.ctrlKey && e.key === "End" ? this.navigateBottomEnd() : e.ctrlKey && e.key === "ArrowUp" ? this.navigateTop() : e.ctrlKey && e.key === "ArrowDown" ? this.navigateBottom() : e.ctrlKey && e.key === "ArrowLeft" || !e.ctrlKey && e.key === "Home" ? this.navigateRowStart() : (e.ctrlKey && e.key === "ArrowRight" || !e.ctrlKey && e.key === "End") && this.navigateRowEnd();
      }
      if (!handled && (e.key === "Tab" && e.shiftKey && !e.ctrlKey && !e.altKey && (handled = this.navigatePrev()), !e.shiftKey && !e.altKey && !e.ctrlKey && !handled))
        if (e.key === "Escape") {
          if (!((_b = this.getEditorLock()) != null && _b.isActive()))
            return;
          this.cancelEditAndSetFocus();
        } else e.key === "PageDown" ? (this.navigatePageDown(), handled = !0) : e.key === "PageUp" ? (this.navigatePageUp(), handled = !0) : e.key === "ArrowLeft" ? handled = this.navigateLeft() : e.key === "ArrowRight" ? handled = this.navigateRight() : e.key === "ArrowUp" ? handled = this.navigateUp() : e.key === "ArrowDown" ? handled = this.navigateDown() : e.key === "Tab" ? handled = this.navigateNext() : e.key === "Enter" ? (this._options.editable && (this.currentEditor ? this.activeRow === this.getDataLength() ? this.navigateDown() : this.commitEditAndSetFocus() : (_c = this.getEditorLock()) != null && _c.commitCurrentEdit() && this.makeActiveCellEditable(void 0, void 0, e)), handled = !0) : e.key === "F2" && this._options.editable && !this.currentEditor && (this.makeActiveCellEditable(void 0, void 0, e), handled = !0);
      let cell = this.getActiveCell(), isChar = /^[\p{L}\p{N}\p{P}\p{S}\s]$/u.test(e.key);
      !handled && this._options.autoEditByKeypress && cell && isChar && this.isCellEditable(cell.row, cell.cell) && !this.currentEditor && this.makeActiveCellEditable(void 0, !1, e), handled && (e.stopPropagation(), e.preventDefault());
    }
    /** Publishes the header-column mouse-over event for the column under the pointer. */
    handleHeaderMouseOver(e) {
      let column = Utils.storage.get(e.target.closest(".slick-header-column"), "column");
      column && this.triggerEvent(this.onHeaderMouseOver, { column, grid: this }, e);
    }
    /** Publishes the header-column mouse-out event for the column under the pointer. */
    handleHeaderMouseOut(e) {
      let column = Utils.storage.get(e.target.closest(".slick-header-column"), "column");
      column && this.triggerEvent(this.onHeaderMouseOut, { column, grid: this }, e);
    }
    /** Publishes the header-row mouse-over event for the column under the pointer. */
    handleHeaderRowMouseOver(e) {
      let column = Utils.storage.get(e.target.closest(".slick-headerrow-column"), "column");
      column && this.triggerEvent(this.onHeaderRowMouseOver, { column, grid: this }, e);
    }
    /** Publishes the header-row mouse-out event for the column under the pointer. */
    handleHeaderRowMouseOut(e) {
      let column = Utils.storage.get(e.target.closest(".slick-headerrow-column"), "column");
      column && this.triggerEvent(this.onHeaderRowMouseOut, { column, grid: this }, e);
    }
    /** Return natural column coordinates for keyboard scrolling. */
    getNaturalColumnRange(firstCell, lastCell = firstCell) {
      var _a, _b, _c;
      let first = this.dockingByColumn.get(firstCell), last = this.dockingByColumn.get(lastCell), leftBaseWidth = this.dockingLayout.leftBaseWidth;
      return {
        left: leftBaseWidth + ((_b = (_a = first == null ? void 0 : first.naturalOffset) != null ? _a : this.columnPosLeft[firstCell]) != null ? _b : 0),
        right: leftBaseWidth + (last ? last.naturalOffset + last.width : (_c = this.columnPosRight[lastCell]) != null ? _c : 0)
      };
    }
  };
  window.Slick && Utils.extend(Slick, {
    Grid: SlickGrid
  });
})();
/**
 * @license
 * (c) 2009-present Michael Leibman
 * michael{dot}leibman{at}gmail{dot}com
 * http://github.com/mleibman/slickgrid
 *
 * Distributed under MIT license.
 * All rights reserved.
 *
 * SlickGrid v6.1.0
 *
 * NOTES:
 *     Cell/row DOM manipulations are done directly bypassing JS DOM manipulation methods.
 *     This increases the speed dramatically,
 *  but can only be done safely because there are no event handlers
 *     or data associated with any cell/row DOM nodes.  Cell editors must make sure they implement .destroy()
 *     and do proper cleanup.
 */
//# sourceMappingURL=slick.grid.js.map
