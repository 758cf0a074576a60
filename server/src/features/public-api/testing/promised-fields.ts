const words = (text: string) => text.split(/\s+/);

/** The fields that integrations read, written out apart from the product's own tables so that a renaming shows. */
export const PROMISED_FIELDS = {
  job: words(`account_number actual_weight address address_1 address_2 address_3 address_lat address_lng
    arrived_address arrived_at arrived_lat arrived_lng assign_to at_warehouse_at attachment_url attempt
    auto_reschedule available_statuses bank_prefix billing_address bins boxes bundles cancelled_at
    carrier cartons city company_name contactless_signature_link country created_at cubic_meter customer
    customer_feedback date deliver_failed_count deliver_to_collect_from department depot depot_contact
    destination_time_window do_number door driver_mobile_number driver_rating envelopes eta_time
    fax_number geocoded_lat geocoded_lng goods_service_rating group_id group_name head_to_delivery_at
    head_to_pick_up_at hold_time id identification_number info_received_at instructions
    insurance_coverage insurance_price invoice_amount invoice_number items items_count job_age job_fee
    job_owner job_price job_received_date job_release_time job_sequence job_time job_type last_name
    last_reason live_eta marketplace_offer milestones note notify_email number_of_shipping_labels
    open_to_marketplace order_number out_for_delivery_at pallets parcel_height parcel_length
    parcel_width payer_type payment_amount payment_collected payment_mode phone_number photo_10_at
    photo_10_file_url photo_1_at photo_1_file_url photo_2_at photo_2_file_url photo_3_at
    photo_3_file_url photo_4_at photo_4_file_url photo_5_at photo_5_file_url photo_6_at photo_6_file_url
    photo_7_at photo_7_file_url photo_8_at photo_8_file_url photo_9_at photo_9_file_url pick_up_address
    pick_up_address_1 pick_up_address_2 pick_up_address_3 pick_up_at pick_up_city pick_up_country
    pick_up_failed_count pick_up_from pick_up_lat pick_up_lng pick_up_postal_code pick_up_state
    pick_up_time pick_up_zone pieces pod_address pod_at pod_lat pod_lng pod_time postal_code
    primary_job_status priority reason reattempted received_by_sent_by remarks rolls run_number
    sales_person scheduled_at sender_phone_number serial_number service_time service_type shipper_name
    signature_file_url signed_at source start_date state status temperature time_window time_zone
    total_price tracking_link tracking_number tracking_status trays type vehicle_type vendor_name
    warehouse_address webhook_url weight zone`),
  item: words(`actual_quantity batch_number checked comments description expiry_date follow_up_quantity
    follow_up_reason id inbound_quantity photo_url purchase_order_number quantity reject_quantity
    reject_reason rework_quantity rework_reason serial_numbers sku unit_of_measure weight`),
  milestone: words(`assign_to created_at pod_at reason status user_name`),
  vehicle:
    words(`address app_version avg_speed battery checked_in_at connected_at connection created_at disabled
    distance gps groups heading_to heading_to_address id last_pod_at lat lng max_speed mobile_number
    name os_and_version route speed speed_limit stationary_limit status tracked_at zones`),
};
